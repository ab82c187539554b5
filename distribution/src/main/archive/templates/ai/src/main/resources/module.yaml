# yaml-language-server: $schema=__url__/schemas/module.schema.json
id: __id__
kind: ai
version: 1.0.0
title: "__title__"
help: >
  Plays as the general staff does, but takes the blitz table whenever it attacks.
