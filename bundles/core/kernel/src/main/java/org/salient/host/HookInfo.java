package org.salient.host;

/**
 * One thing that a module has registered, for display.
 *
 * @param kind the name of the registrar's method, such as "contribute"
 * @param target the step's path, the query's id, the kind of decision or the type of event
 */
public record HookInfo(String module, String kind, String target) {}
