# yaml-language-server: $schema=__url__/schemas/module.schema.json
id: __id__
kind: content
version: 1.0.0
title: "__title__"
help: >
  Two more counters, oil and a fort at Minsk, slower forests, feebler minor countries and a small scenario.
