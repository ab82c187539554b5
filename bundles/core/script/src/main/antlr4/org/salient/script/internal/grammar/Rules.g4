// The rule language. Its words are not here: they come from vocabularies.
grammar Rules;

options { caseInsensitive = true; }

// Tokens.java makes these from the lexer's tokens, since it takes the vocabulary to tell them.
// It also puts commas between a command's bare values.
tokens { COMMAND, QUERY, TITLE }

script : (declaration | ruleBlock)* EOF ;

declaration
  : VAR NAME EQ expr                                                  # variable
  | LET NAME EQ expr                                                  # constant
  | FUNCTION NAME OPEN (parameter (COMMA parameter)*)? CLOSE EQ expr  # function
  ;

parameter : NAME NAME? ;

ruleBlock : RULE TITLE? occasion? (FOR EACH source)? (IF expr)? THEN block otherwise? END ;

occasion : WHEN NAME (STRING (COMMA STRING)*)? ;

otherwise
  : ELSEIF expr THEN block otherwise?
  | ELSE block
  ;

block : statement* ;

statement
  : COMMAND (expr (COMMA expr)*)?        # command
  | setting=(PRIORITY | PERSIST) expr    # scoped
  | LET NAME EQ expr                     # local
  | SET NAME (EQ | TO) expr              # assignment
  | IF expr THEN block otherwise? END    # branch
  | FOR EACH source (DO | THEN) block END # loop
  | ruleBlock                            # nested
  ;

source : expr (AS NAME)? (WHERE expr)? ;

expr
  : expr DOT NAME arguments?                         # member
  | sign=(MINUS | PLUS | EXPR) expr                  # signed
  | expr op=(TIMES | OVER) expr                      # arithmetic
  | expr op=(PLUS | MINUS) expr                      # arithmetic
  | expr op=(EQ | NE | LT | LE | GT | GE) expr       # comparison
  | expr NOT? IN expr                                # membership
  | NOT expr                                         # negation
  | expr op=AND expr                                 # logic
  | expr op=OR expr                                  # logic
  | QUERY OPEN (each=expr OF)? source (BY rank=expr)? CLOSE # query
  | NAME arguments?                                  # word
  | NUMBER                                           # number
  | STRING                                           # text
  | OPEN_RANGE expr COMMA expr CLOSE_RANGE           # range
  | OPEN_LIST expr (COMMA expr)* CLOSE_LIST          # list
  | OPEN IF expr THEN expr ELSE expr CLOSE           # either
  | OPEN expr CLOSE                                  # group
  ;

arguments : OPEN (expr (COMMA expr)*)? CLOSE ;

AND : 'and' ;
AS : 'as' ;
BY : 'by' ;
DO : 'do' ;
EACH : 'each' ;
ELSE : 'else' ;
ELSEIF : 'elseif' ;
END : 'end' ;
EXPR : 'expr' ;
FOR : 'for' ;
FUNCTION : 'function' ;
IF : 'if' ;
IN : 'in' ;
LET : 'let' ;
NOT : 'not' ;
OF : 'of' ;
OR : 'or' ;
PERSIST : 'persist' ;
PRIORITY : 'priority' ;
RULE : 'rule' ;
SET : 'set' ;
THEN : 'then' ;
TO : 'to' ;
VAR : 'var' ;
WHEN : 'when' ;
WHERE : 'where' ;

// Mail writes an equals sign as =3D.
EQ : '=' | '==' | '=3d' ;
NE : '!=' | '<>' | '!=3d' | '\u2260' ;
LE : '<=' | '<=3d' | '\u2264' ;
GE : '>=' | '>=3d' | '\u2265' ;
LT : '<' ;
GT : '>' ;
PLUS : '+' ;
MINUS : [\-\u2212\u2013] ;
TIMES : '*' ;
OVER : '/' ;
DOT : '.' ;
COMMA : ',' ;
SEMICOLON : ';' ;
OPEN : '(' ;
CLOSE : ')' ;
OPEN_RANGE : '{' ;
CLOSE_RANGE : '}' ;
OPEN_LIST : '[' ;
CLOSE_LIST : ']' ;

NUMBER : [0-9]+ ('.' [0-9]*)? | '.' [0-9]+ ;
STRING : ["\u201C\u201D\u201E] ~["\u201C\u201D\n]* ["\u201C\u201D] ;
NAME options { caseInsensitive = false; } : [\p{L}_] [\p{L}\p{M}0-9_]* ;

COMMENT : (('#' | '//') ~[\n]* | '/*' .*? '*/') -> skip ;
SPACE : [ \t\n\f\u001A\u00A0\u200B\uFEFF]+ -> skip ;
STRAY : . ;
