openapi: 3.1.0
info:
  title: Salient
  version: 0.1.0
  license: {name: Apache-2.0, identifier: Apache-2.0}
  description: |
    Everything that the browser client can do. A key that does not apply is left out; it is never null.
    A *position* is the number of entries in a game's journal. Text comes from players and modules: show it as text.

    An invitation's token opens one game, and acts for and sees only its seats. The host's token opens every game, and
    has the seats that no invitation has.
    Operations marked `x-access: host` need the host's token.
servers: [{url: /api}]
security: [{token: []}]

paths:
  /openapi.yaml:
    get:
      operationId: getOpenApi
      summary: This document.
      x-access: public
      security: []
      responses:
        "200": {description: The document., content: {application/yaml: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Problem"}
  /session:
    get:
      operationId: getSession
      summary: What the token opens.
      responses:
        "200": {description: The bearer., content: {application/json: {schema: {$ref: "#/components/schemas/Session"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /routes:
    get:
      operationId: listRoutes
      summary: The operations on offer now. One that is marked `x-bundle` here is offered only while that bundle runs.
      x-access: host
      responses:
        "200": {description: The operations., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Route"}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /catalog:
    get:
      operationId: getCatalog
      summary: The scenarios, rules and AIs that are installed.
      responses:
        "200": {description: The catalog., content: {application/json: {schema: {$ref: "#/components/schemas/Catalog"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /events:
    get:
      operationId: streamLobby
      summary: Server-sent events for the lobby.
      description: Each event's data is a `LobbyEvent`. Both kinds are sent at once on connecting, and again on a change.
      x-access: host
      responses:
        "200": {description: The stream., content: {text/event-stream: {schema: {$ref: "#/components/schemas/LobbyEvent"}}}}
        default: {$ref: "#/components/responses/Problem"}

  /odds/armies:
    get:
      operationId: getArmies
      summary: What a Warlords battle can be made of.
      responses:
        "200": {description: The army set., content: {application/json: {schema: {$ref: "#/components/schemas/ArmySet"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /odds/warlords:
    post:
      operationId: reckonWarlords
      summary: The exact odds and the report of a Warlords battle.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/WarlordsSetting"}}}}
      responses:
        "200": {description: The odds., content: {application/json: {schema: {$ref: "#/components/schemas/WarlordsOdds"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /odds/check:
    post:
      operationId: checkReports
      summary: Recomputes each combat report in a message.
      requestBody: {required: true, content: {application/json: {schema: {type: object, required: [message], properties: {message: {type: string}}}}}}
      responses:
        "200": {description: The checks., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/ReportCheck"}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /odds/land:
    post:
      operationId: reckonLand
      summary: The exact odds of a land attack, under the optional rules named.
      x-access: host
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/LandAttack"}}}}
      responses:
        "200": {description: The odds., content: {application/json: {schema: {$ref: "#/components/schemas/LandOdds"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/odds/land:
    parameters: [{$ref: "#/components/parameters/Game"}]
    post:
      operationId: reckonLandInGame
      summary: The exact odds of a land attack, under this game's rules.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/LandAttack"}}}}
      responses:
        "200": {description: The odds., content: {application/json: {schema: {$ref: "#/components/schemas/LandOdds"}}}}
        default: {$ref: "#/components/responses/Problem"}

  /games:
    get:
      operationId: listGames
      summary: The games that the token opens, the latest played first.
      responses:
        "200":
          description: The games.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/GameListing"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: createGame
      summary: Starts a game. All its seats are the host's until they are given away by invitations.
      x-access: host
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewGame"}}}}
      responses:
        "201": {description: The game., content: {application/json: {schema: {$ref: "#/components/schemas/GameListing"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /packs:
    post:
      operationId: readPack
      summary: Reads a mod pack's file, of at most 1 MiB, and checks that its builds are to be had. It changes nothing.
      x-access: host
      parameters:
        - {name: name, in: query, schema: {type: string}, description: "The file's name, whose ending gives its format. By default it is YAML."}
      requestBody: {required: true, content: {application/octet-stream: {schema: {type: string, format: binary}}}}
      responses:
        "200": {description: The pack., content: {application/json: {schema: {$ref: "#/components/schemas/ModPack"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /saves:
    post:
      operationId: uploadSave
      summary: Makes a new game of a .salient file, of at most 64 MiB. If only AIs play in it, it starts paused.
      x-access: host
      parameters:
        - {name: name, in: query, schema: {type: string, maxLength: 80}, description: The new game's name.}
      requestBody: {required: true, content: {application/octet-stream: {schema: {type: string, format: binary}}}}
      responses:
        "201": {description: The game., content: {application/json: {schema: {$ref: "#/components/schemas/GameListing"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /mail/games:
    post:
      operationId: startMailGame
      summary: Starts a game by e-mail between two people with no server.
      x-access: host
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game, me]
              properties:
                game: {$ref: "#/components/schemas/NewGame"}
                me: {type: string, description: Which of the two people plays here.}
      responses:
        "201": {description: The game., content: {application/json: {schema: {$ref: "#/components/schemas/GameListing"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /mail/files:
    post:
      operationId: importTurnFile
      summary: Checks a turn file of at most 32 MiB and adds it to its game, which a first file starts. A refused file changes nothing.
      x-access: host
      parameters:
        - {name: name, in: query, schema: {type: string, maxLength: 80}, description: What messages call the file.}
        - {name: game, in: query, schema: {type: string}, description: Refuses a file of any other game.}
        - {name: unchecked, in: query, schema: {type: boolean}, description: "Takes the moves on trust, as from another release."}
      requestBody: {required: true, content: {application/octet-stream: {schema: {type: string, format: binary}}}}
      responses:
        "200":
          description: What it brought.
          content:
            application/json:
              schema:
                type: object
                required: [game, sender, from, to, rerun]
                properties:
                  game: {type: string}
                  sender: {type: string}
                  from: {type: integer, description: The position before the move.}
                  to: {type: integer, description: The position after it.}
                  rerun: {type: boolean, description: Whether the rules checked every order and roll.}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/mail/move:
    parameters: [{$ref: "#/components/parameters/Game"}]
    post:
      operationId: exportTurnFile
      summary: Ends the move in a game by e-mail, and holds the game until the reply. Until then it gives the same file.
      x-access: host
      requestBody:
        content: {application/json: {schema: {type: object, properties: {ai: {type: string, description: An AI that makes the player's decisions first.}}}}}
      responses:
        "200": {description: The file., content: {application/json: {schema: {$ref: "#/components/schemas/TurnFile"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/mail/record:
    parameters: [{$ref: "#/components/parameters/Game"}]
    post:
      operationId: certifyMoves
      summary: The referee's signed record of the public moves since the caller's last one.
      requestBody:
        content: {application/json: {schema: {type: object, properties: {whole: {type: boolean, description: From the start of the game.}}}}}
      responses:
        "200": {description: The file., content: {application/json: {schema: {$ref: "#/components/schemas/TurnFile"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}:
    parameters: [{$ref: "#/components/parameters/Game"}]
    patch:
      operationId: renameGame
      summary: Renames a game.
      x-access: host
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [name], properties: {name: {type: string, maxLength: 80}}}}}
      responses:
        "200": {description: The game., content: {application/json: {schema: {$ref: "#/components/schemas/GameListing"}}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteGame
      summary: Deletes a game for good, even a damaged one.
      x-access: host
      responses:
        "204": {description: Deleted.}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/save:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/As"}]
    get:
      operationId: downloadSave
      summary: The game as a .salient file.
      description: The host gets the complete save, unless `as` is given. Any other copy lacks the secrets, and can only be watched.
      responses:
        "200": {description: The file., content: {application/zip: {schema: {type: string, format: binary}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/invitations:
    parameters: [{$ref: "#/components/parameters/Game"}]
    get:
      operationId: listInvitations
      summary: The game's tokens. A player's link is the server's address with `/#token=TOKEN`.
      x-access: host
      responses:
        "200":
          description: The invitations.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Invitation"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: invite
      summary: Makes a token for some seats, or with none for a spectator.
      description: |
        The host can then neither see nor act for those seats. With `person`, they go to that name, which must be on no
        other seat. Without it they keep their players, unless they share a name with another seat.
      x-access: host
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [seats], properties: {seats: {$ref: "#/components/schemas/Ids"}, person: {type: string, maxLength: 80}}}}}
      responses:
        "201": {description: The invitation., content: {application/json: {schema: {$ref: "#/components/schemas/Invitation"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/invitations/{invitation}:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {name: invitation, in: path, required: true, schema: {type: string}}
    delete:
      operationId: revokeInvitation
      summary: Revokes a token, and ends its streams.
      x-access: host
      responses:
        "204": {description: Revoked.}
        default: {$ref: "#/components/responses/Problem"}

  /games/{game}/map:
    parameters: [{$ref: "#/components/parameters/Game"}]
    get:
      operationId: getMap
      summary: The game's map. Its ETag is the view's `mapVersion`; fetch it again when that changes.
      responses:
        "200": {description: The map., content: {application/json: {schema: {$ref: "#/components/schemas/WorldMap"}}}}
        "304": {description: The copy named in If-None-Match is current.}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/view:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/As"}]
    get:
      operationId: getView
      summary: The game as it stands.
      responses:
        "200": {description: The view., content: {application/json: {schema: {$ref: "#/components/schemas/View"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/events:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/As"}]
    get:
      operationId: streamGame
      summary: Server-sent events that keep a view and a log current.
      description: |
        Each event's data is a `GameEvent`, its name is that value's `type`, and its id is the position.
        The first is always a `view`, with the log from the position that the client resumes at. Then come `delta`s, each
        against the event before. A slow client gets fewer, larger ones. `catalog` says that the installed modules changed.
        `chat` has the messages that this stream has not sent yet.
        The stream ends when the game is deleted or the token revoked.
      parameters:
        - {name: from, in: query, schema: {type: integer, minimum: 0}, description: The last position seen. By default the log starts 200 entries back.}
        - {name: Last-Event-ID, in: header, schema: {type: string}, description: "As `from`, which it outranks."}
      responses:
        "200": {description: The stream., content: {text/event-stream: {schema: {$ref: "#/components/schemas/GameEvent"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/units/{unit}:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {name: unit, in: path, required: true, schema: {type: string}}
      - {$ref: "#/components/parameters/As"}
    get:
      operationId: getUnit
      summary: A unit's supply path or why it has none, and what the rules have to say about it.
      responses:
        "200": {description: The report., content: {application/json: {schema: {$ref: "#/components/schemas/UnitReport"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/hexes/{hex}:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {name: hex, in: path, required: true, schema: {type: string}, description: A hex's or a place's name.}
      - {$ref: "#/components/parameters/As"}
    get:
      operationId: getHex
      summary: What the rules have to say about a hex.
      responses:
        "200": {description: The report., content: {application/json: {schema: {$ref: "#/components/schemas/HexReport"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/overlays/{overlay}:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {name: overlay, in: path, required: true, schema: {type: string}, description: One of the view's `overlays`.}
      - {$ref: "#/components/parameters/As"}
    get:
      operationId: getOverlay
      summary: A shading of the map, such as supply or zones of control.
      parameters:
        - {name: power, in: query, schema: {type: string}, description: Whose point of view. By default the viewer's first power.}
      responses:
        "200": {description: The overlay., content: {application/json: {schema: {$ref: "#/components/schemas/Overlay"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/reasons:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {$ref: "#/components/parameters/As"}
    get:
      operationId: getReasons
      summary: Why the AIs gave their answers in the last 300 entries, the earliest first.
      description: |
        While a game with a person in it runs, only the AIs of the viewer's own side are heard, and not on their secret
        decisions.
      parameters:
        - {name: to, in: query, schema: {type: integer}, description: The position to look back from. By default the present.}
      responses:
        "200": {description: The list., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Reason"}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/pictures/{picture}:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {name: picture, in: path, required: true, schema: {type: string}, description: The staff draws `objectives` and `threats`.}
      - {$ref: "#/components/parameters/As"}
    get:
      operationId: getPictures
      summary: Each power's latest picture of its AI's plans, from the last 900 entries.
      description: |
        While a game with a person in it runs, only the AIs of the viewer's own side are heard, and not on their secret
        decisions.
      parameters:
        - {name: to, in: query, schema: {type: integer}, description: The position to look back from. By default the present.}
      responses:
        "200": {description: The list., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Picture"}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/powers/{power}/plan:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {name: power, in: path, required: true, schema: {type: string}, description: Any power in play.}
      - {$ref: "#/components/parameters/As"}
    get:
      operationId: getPlan
      summary: What a power would produce if the turn ended now. It routes the world, so ask only while it is shown.
      responses:
        "200": {description: The report., content: {application/json: {schema: {$ref: "#/components/schemas/Plan"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/powers/{power}/builds:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {name: power, in: path, required: true, schema: {type: string}, description: Any power in play.}
      - {$ref: "#/components/parameters/As"}
    get:
      operationId: getBuilds
      summary: What a power can build, and what is on its way.
      responses:
        "200": {description: The report., content: {application/json: {schema: {$ref: "#/components/schemas/Builds"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/politics:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {$ref: "#/components/parameters/As"}
    get:
      operationId: getPolitics
      summary: Wars, pacts, US entry and the victory standing, as the viewer may know them.
      responses:
        "200": {description: The report., content: {application/json: {schema: {$ref: "#/components/schemas/Politics"}}}}
        default: {$ref: "#/components/responses/Problem"}

  /games/{game}/decisions/{decision}/targets:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Decision"}]
    post:
      operationId: getTargets
      summary: Where some units can go, or what they can attack, in an `assign` form. Changes nothing.
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [units], properties: {units: {$ref: "#/components/schemas/Ids"}}}}}
      responses:
        "200":
          description: The targets.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Option"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/decisions/{decision}/check:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Decision"}]
    post:
      operationId: checkAnswer
      summary: Why an answer would be refused, or else what it would lead to. Changes nothing.
      requestBody: {$ref: "#/components/requestBodies/Answer"}
      responses:
        "200": {description: The verdict., content: {application/json: {schema: {$ref: "#/components/schemas/Check"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/decisions/{decision}/answer:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Decision"}]
    post:
      operationId: answer
      summary: Answers a decision. The answer is on disk before the reply is sent.
      description: |
        An answer sent twice is applied once, and the second reply says `repeated`. Any other answer to a decision that
        no longer waits gets 409 `stale`, as does a repeat after a restart. An illegal one gets 422 `refused`.
      requestBody: {$ref: "#/components/requestBodies/Answer"}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/decisions/{decision}/suggest:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Decision"}]
    post:
      operationId: suggest
      summary: What an AI would answer. Changes nothing.
      requestBody:
        content: {application/json: {schema: {type: object, properties: {ai: {$ref: "#/components/schemas/AiId"}}}}}
      responses:
        "200": {description: The advice., content: {application/json: {schema: {$ref: "#/components/schemas/Suggestion"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/decisions/{decision}/delegate:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Decision"}]
    post:
      operationId: delegate
      summary: Has an AI answer this decision, and perhaps the seat's others until a step ends.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                ai: {$ref: "#/components/schemas/AiId"}
                step: {type: string, description: One of the view's `activeSteps`. The AI goes on until this pass through it ends.}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/seats/{seat}/delegation:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Seat"}]
    delete:
      operationId: endDelegation
      summary: Takes back a step that was handed to an AI.
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/seats/{seat}/undo:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Seat"}]
    post:
      operationId: undo
      summary: Takes back a seat's last answer, or asks for the consent that this needs.
      description: A wish that needs consent is the view's `company.undo`. It lapses when the game moves on.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                position: {type: integer, description: "Refuse as `stale` unless the game is here, so that a repeat undoes no more."}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/seats/{seat}/undo-consent:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Seat"}]
    post:
      operationId: consentToUndo
      summary: Agrees to an undo for all the caller's seats, or refuses it. The seat that asked can withdraw it.
      requestBody: {required: true, content: {application/json: {schema: {type: object, required: [agrees], properties: {agrees: {type: boolean}}}}}}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/seats/{seat}/orders:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Seat"}]
    get:
      operationId: getOrders
      summary: A seat's standing orders, and the kinds of decision that they can answer.
      responses:
        "200": {description: The orders., content: {application/json: {schema: {$ref: "#/components/schemas/OrderSheet"}}}}
        default: {$ref: "#/components/responses/Problem"}
    put:
      operationId: setOrders
      summary: Replaces a seat's standing orders. They apply at once, even to a decision that waits.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/StandingOrders"}}}}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/seats/{seat}/digest:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Seat"}]
    get:
      operationId: getDigest
      summary: What standing orders and the clock have answered for a seat.
      responses:
        "200": {description: The digest., content: {application/json: {schema: {$ref: "#/components/schemas/Digest"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/seats/{seat}/digest/read:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Seat"}]
    post:
      operationId: readDigest
      summary: Marks the digest as read, up to a position or else the present.
      requestBody: {required: true, content: {application/json: {schema: {type: object, properties: {position: {type: integer}}}}}}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /help:
    get:
      operationId: getHelp
      summary: The section of the manual that helps with each topic.
      description: >
        A topic is `step:PATH`, which also covers the steps inside it, `decision:KIND` or `rule:ID`.
        Those of a module's own page start with its id and a slash.
      responses:
        "200": {description: The sections by topic., content: {application/json: {schema: {type: object, additionalProperties: {$ref: "#/components/schemas/Section"}}}}}
        default: {$ref: "#/components/responses/Problem"}

  /games/{game}/tutorial:
    parameters: [{$ref: "#/components/parameters/Game"}]
    get:
      operationId: getTutorial
      summary: The lessons of the game's scenario, if it has any. 400 if they are faulty.
      responses:
        "200": {description: The lessons., content: {application/json: {schema: {$ref: "#/components/schemas/Tutorial"}}}}
        default: {$ref: "#/components/responses/Problem"}

  /games/{game}/chat:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/As"}]
    get:
      operationId: getChat
      summary: The latest messages to all and to the caller's sides, oldest first.
      responses:
        "200": {description: The messages., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Message"}}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: say
      summary: Says something to all, or `to` one of the caller's sides. A spectator cannot.
      requestBody: {required: true, content: {application/json: {schema: {type: object, required: [text], properties: {text: {type: string, maxLength: 1000}, to: {type: string}}}}}}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/terms:
    parameters: [{$ref: "#/components/parameters/Game"}]
    patch:
      operationId: setTerms
      summary: Sets any of the terms, and says so in the chat.
      x-access: host
      requestBody: {required: true, content: {application/json: {schema: {type: object, properties: {clock: {$ref: "#/components/schemas/Clock"}, undo: {$ref: "#/components/schemas/UndoRule"}, fixedSeats: {type: boolean}}}}}}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/seats/{seat}/controller:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/Seat"}]
    put:
      operationId: setController
      summary: Hands a seat to a person or an AI, unless the terms fix the seats. The name of a person in another's seat is refused.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Controller"}}}}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/pace:
    parameters: [{$ref: "#/components/parameters/Game"}]
    put:
      operationId: setPace
      summary: Pauses or resumes the AIs, and sets their speed.
      x-access: host
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Pace"}}}}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/step:
    parameters: [{$ref: "#/components/parameters/Game"}]
    post:
      operationId: step
      summary: Lets the AIs give one answer, even while they are paused.
      x-access: host
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}

  /games/{game}/rules:
    parameters: [{$ref: "#/components/parameters/Game"}]
    get:
      operationId: listRules
      summary: Each optional rule that is installed or on, with how it stands in this game.
      description: Fetch it again on a `catalog` event, and when the view's `rules`, `changes` or `status.modules` change.
      responses:
        "200":
          description: The rules, by id.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Rule"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/rules/{module}/drop:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {name: module, in: path, required: true, schema: {type: string}}
    post:
      operationId: dropRule
      summary: Takes a missing or failed rule out of the game at once. Its data is kept.
      x-access: host
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/retry:
    parameters: [{$ref: "#/components/parameters/Game"}]
    post:
      operationId: retry
      summary: Runs a step that failed once more.
      x-access: host
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/changes:
    parameters: [{$ref: "#/components/parameters/Game"}]
    post:
      operationId: requestChange
      summary: Asks to switch a rule on or off. Switching on one that is on upgrades it, or changes its settings.
      description: Until it takes effect it is among the view's `changes`. One that cannot be made gets 422 `refused`.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ChangeRequest"}}}}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/changes/{change}/consent:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {name: change, in: path, required: true, schema: {type: string}}
    post:
      operationId: consent
      summary: Agrees to a rule change, or cancels it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [agrees]
              properties: {agrees: {type: boolean}, person: {$ref: "#/components/schemas/Speaker"}}
      responses:
        "200": {$ref: "#/components/responses/Receipt"}
        default: {$ref: "#/components/responses/Problem"}

  /games/{game}/log:
    parameters: [{$ref: "#/components/parameters/Game"}, {$ref: "#/components/parameters/As"}]
    get:
      operationId: getLog
      summary: What happened between two positions, without what was undone.
      parameters:
        - {name: from, in: query, schema: {type: integer, minimum: 0}, description: Only lines after this position.}
        - {name: to, in: query, schema: {type: integer, minimum: 0}, description: Only lines up to this position.}
      responses:
        "200":
          description: The lines, oldest first.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/LogLine"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/history/{position}:
    parameters:
      - {$ref: "#/components/parameters/Game"}
      - {name: position, in: path, required: true, schema: {type: integer, minimum: 1}}
      - {$ref: "#/components/parameters/As"}
    get:
      operationId: getScene
      summary: The board as it stood at a position. No rule is run, so supply, badges and figures are left out.
      responses:
        "200": {description: The board., content: {application/json: {schema: {$ref: "#/components/schemas/Scene"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/timeline:
    parameters: [{$ref: "#/components/parameters/Game"}]
    get:
      operationId: getTimeline
      summary: A point at the start, at each impulse and at the present, for the scrubber and the charts.
      responses:
        "200":
          description: The points, oldest first.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/TimelinePoint"}}}}
        default: {$ref: "#/components/responses/Problem"}

  /battles:
    get:
      operationId: listBattles
      summary: The example battles of the installed modules.
      x-access: host
      x-bundle: battles
      responses:
        "200": {description: The examples., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/ExampleBattle"}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /battles/replay:
    post:
      operationId: fightBattle
      summary: Fights a battle to its end. Nothing is kept.
      x-access: host
      x-bundle: battles
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Give `example`, or `battle`, or the `name` of the battle file among `files`.
              properties:
                example: {type: string}
                battle: {$ref: "#/components/schemas/TacticalBattle"}
                name: {type: string}
                files: {type: object, description: Texts by file name., additionalProperties: {type: string}}
      responses:
        "200": {description: The replay., content: {application/json: {schema: {$ref: "#/components/schemas/BattleReplay"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/battle:
    parameters: [{$ref: "#/components/parameters/Game"}]
    get:
      operationId: getGameBattle
      summary: A tactical battle of the log, or the one under way as far as it has come.
      x-bundle: battles
      parameters:
        - {name: seed, in: query, required: true, description: That of the detail `tactical`., schema: {type: integer}}
        - {name: from, in: query, description: The position from which to search the log., schema: {type: integer}}
      responses:
        "200": {description: The replay., content: {application/json: {schema: {$ref: "#/components/schemas/BattleReplay"}}}}
        default: {$ref: "#/components/responses/Problem"}

  /tournaments:
    get:
      operationId: listTournaments
      summary: The tournaments that have been run with this data folder, the newest first.
      x-access: host
      x-bundle: tournament
      responses:
        "200": {description: The tournaments., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/TournamentListing"}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /tournaments/{tournament}:
    parameters: [{$ref: "#/components/parameters/Tournament"}]
    get:
      operationId: getTournament
      summary: The results so far, as in the folder's `results.json`, and the matches that people are playing.
      x-access: host
      x-bundle: tournament
      responses:
        "200": {description: The tournament., content: {application/json: {schema: {$ref: "#/components/schemas/Tournament"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /tournaments/{tournament}/report:
    parameters: [{$ref: "#/components/parameters/Tournament"}]
    get:
      operationId: getTournamentReport
      summary: The report, as a download.
      x-access: host
      x-bundle: tournament
      responses:
        "200": {description: The page., content: {text/html: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Problem"}
  /tournaments/{tournament}/matches/{match}/replay:
    parameters: [{$ref: "#/components/parameters/Tournament"}, {$ref: "#/components/parameters/Match"}]
    post:
      operationId: replayMatch
      summary: Opens a copy of a finished match's save as a game.
      x-access: host
      x-bundle: tournament
      responses:
        "200": {description: The game's id., content: {application/json: {schema: {type: object, required: [game], properties: {game: {type: string}}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /tournaments/{tournament}/matches/{match}/ruling:
    parameters: [{$ref: "#/components/parameters/Tournament"}, {$ref: "#/components/parameters/Match"}]
    post:
      operationId: adjudicateMatch
      summary: Decides a match that people are playing, for good and on the record.
      x-access: host
      x-bundle: tournament
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [winner, moderator, reason]
              properties: {winner: {enum: [axis, allies, draw]}, moderator: {type: string}, reason: {type: string, maxLength: 500}}
      responses:
        "204": {description: Recorded.}
        default: {$ref: "#/components/responses/Problem"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    Game: {name: game, in: path, required: true, schema: {type: string}}
    Tournament: {name: tournament, in: path, required: true, schema: {type: string}}
    Match: {name: match, in: path, required: true, schema: {type: string}}
    Seat: {name: seat, in: path, required: true, schema: {type: string}}
    Decision: {name: decision, in: path, required: true, schema: {type: string}}
    As:
      name: as
      in: query
      schema: {type: string}
      description: |
        The seats to see the game through, separated by commas; empty for a spectator. By default an invitation's
        own seats, and for the host the seats that people play and no invitation has.
  requestBodies:
    Answer:
      required: true
      content: {application/json: {schema: {type: object, required: [answer], properties: {answer: {$ref: "#/components/schemas/Answer"}}}}}
  responses:
    Problem: {description: Nothing was changed., content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}}
    Receipt: {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Receipt"}}}}

  schemas:
    ExampleBattle:
      type: object
      required: [id, kind, title, about]
      properties: {id: {type: string}, kind: {type: string}, title: {type: string}, about: {type: string}}
    TacticalBattle:
      type: object
      description: A battle file. Its other keys depend on its kind.
      required: [kind, seed]
      additionalProperties: true
      properties:
        kind: {type: string}
        about: {type: string}
        seed: {type: integer}
        files: {type: object, additionalProperties: {type: string}}
        journal:
          type: array
          items:
            type: object
            required: [tick]
            properties: {tick: {type: integer}, unit: {type: string}, order: {type: string}, seed: {type: integer}}
    BattleOrderType:
      type: object
      required: [name, aim, group, label, help]
      properties:
        name: {type: string}
        aim: {enum: [nothing, position, actor, either]}
        group: {type: string}
        label: {type: string}
        help: {type: string}
        unit: {type: string}
        amount: {type: integer}
        queueable: {type: boolean}
        continuable: {type: boolean}
    BattleReplay:
      type: object
      required: [format, title, battle, field, orders, actors, texts, frames, notes]
      properties:
        format: {type: integer}
        title: {type: string}
        battle: {$ref: "#/components/schemas/TacticalBattle"}
        field:
          type: object
          description: In metres east and north of the south-west corner.
          required: [width, height, ground, seconds, sides, patches]
          properties:
            width: {type: integer}
            height: {type: integer}
            ground: {type: string}
            seconds: {type: integer, description: The length of a tick.}
            sides: {type: array, items: {type: object, required: [id, name], properties: {id: {type: string}, name: {type: string}}}}
            patches:
              type: array
              items:
                type: object
                required: [terrain, x, y, width, height, oval]
                properties: {terrain: {type: string}, x: {type: integer}, y: {type: integer}, width: {type: integer}, height: {type: integer}, oval: {type: boolean}}
        orders: {type: array, items: {$ref: "#/components/schemas/BattleOrderType"}}
        actors:
          type: array
          items:
            type: object
            required: [id, name, side, shape, size, takesOrders]
            properties: {id: {type: string}, name: {type: string}, side: {type: string}, shape: {type: string}, size: {type: integer}, takesOrders: {type: boolean}}
        texts: {type: array, description: What rows and shots refer to by place., items: {type: string}}
        frames:
          type: array
          items:
            type: object
            required: [tick, rows, shots]
            properties:
              tick: {type: integer}
              rows:
                type: array
                description: >-
                  One for each actor that changed: its place, whether it is present, x, y, heading, health, the texts of its
                  state, its command and its facts (lines of label, tab and value), and the x and y of any goal.
                items: {type: array, items: {type: integer}}
              shots:
                type: array
                description: The places of the firer and the target, the weapon's text, and whether it hit.
                items: {type: array, items: {type: integer}}
        notes:
          type: array
          items: {type: object, required: [tick, actor, text], properties: {tick: {type: integer}, actor: {type: integer}, text: {type: string}}}
        outcome:
          type: object
          description: Absent while the battle goes on.
          required: [winner, text, losses]
          properties: {winner: {type: string}, text: {type: string}, losses: {type: array, items: {type: integer}}}
        differs: {type: boolean, description: Whether the rule now fights this battle of a war otherwise than it did then.}
    TournamentListing:
      type: object
      required: [id, name, played, total, leaders]
      properties:
        id: {type: string}
        name: {type: string}
        played: {type: integer}
        total: {type: integer}
        leaders: {type: array, items: {type: string}}
        damage: {type: string, description: Why its folder cannot be read.}
    Tournament:
      type: object
      required: [name, fingerprint, folder, format, scenarios, rules, modules, finished, played, total, axisEdge, standings, crossTable, matches, hosted]
      properties:
        name: {type: string}
        fingerprint: {type: string}
        folder: {type: string}
        format: {enum: [round-robin, swiss, knockout]}
        scenarios: {$ref: "#/components/schemas/Ids"}
        rules: {type: object, additionalProperties: {type: object}}
        turns: {type: integer}
        modules: {type: array, items: {type: object, properties: {id: {type: string}, version: {type: string}, hash: {type: string}}}}
        finished: {type: boolean}
        played: {type: integer}
        total: {type: integer}
        axisEdge: {$ref: "#/components/schemas/TournamentRating"}
        standings: {type: array, items: {$ref: "#/components/schemas/TournamentStanding"}}
        crossTable:
          description: Rows and columns are in the order of the standings.
          type: array
          items: {type: array, items: {type: object, required: [points, played], properties: {points: {type: number}, played: {type: integer}}}}
        matches: {type: array, items: {$ref: "#/components/schemas/TournamentMatch"}}
        hosted: {type: object, description: By the match's id., additionalProperties: {$ref: "#/components/schemas/HostedMatch"}}
    TournamentRating:
      type: object
      required: [value, low, high]
      properties: {value: {type: integer}, low: {type: integer}, high: {type: integer}}
    TournamentStanding:
      type: object
      required: [rank, name, points, played, wins, draws, losses, forfeits, byes, margin, rating]
      properties:
        rank: {type: integer}
        name: {type: string}
        ai: {type: string}
        points: {type: number}
        played: {type: integer}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
        forfeits: {type: integer}
        byes: {type: integer}
        opposition: {type: number}
        margin: {type: integer}
        rating: {$ref: "#/components/schemas/TournamentRating"}
    TournamentMatch:
      type: object
      required: [id, round, scenario, seed, axis, allies, winner, winnerName, ending, margin, turnsPlayed, aiFallbacks, stateHash, save, note]
      properties:
        id: {type: string}
        round: {type: integer}
        scenario: {type: string}
        seed: {type: integer}
        axis: {type: string}
        allies: {type: string}
        winner: {enum: [axis, allies, draw, null]}
        winnerName: {type: [string, "null"]}
        ending: {enum: [verdict, points, forfeit, void, adjudicated, null]}
        margin: {type: [integer, "null"], description: The Axis's victory points less the Allies'.}
        turnsPlayed: {type: [integer, "null"]}
        aiFallbacks: {type: [object, "null"], additionalProperties: {type: integer}}
        stateHash: {type: [string, "null"]}
        save: {type: [string, "null"]}
        note: {type: [string, "null"]}
    HostedMatch:
      type: object
      properties:
        game: {type: string}
        date: {type: string}
        deadline: {type: string, format: date-time}
        overdue: {type: boolean}
        tokens: {type: object, description: The invitation of each side that a person plays., additionalProperties: {type: string}}
        problem: {type: string, description: Why the game could not be started.}
    Ids: {type: array, items: {type: string}}
    Hex: {type: string, pattern: "^\\d+,\\d+$", description: "A hex's name: column,row."}
    Hexes: {type: array, items: {$ref: "#/components/schemas/Hex"}}
    Colour: {type: string, description: "As #rrggbb."}
    Counts: {type: object, additionalProperties: {type: integer}}
    AiId: {type: string, description: "An AI module's id, or `default` (the usual value) for the seat's own. Add `:easy` or `:medium` for a weaker level."}
    Speaker: {type: string, description: "The person who speaks, in one of the caller's seats. By default, all of them."}
    Runs:
      type: array
      items: {type: integer}
      description: "One number for each hex, in the order row * columns + column, packed as pairs: value, how many times."
    Layer:
      type: object
      description: An id, or none, for each hex. Each number in `runs` is an index into `ids`, or -1.
      required: [ids, runs]
      properties: {ids: {$ref: "#/components/schemas/Ids"}, runs: {$ref: "#/components/schemas/Runs"}}
    Problem:
      type: object
      required: [code, message]
      properties:
        code:
          type: string
          description: In order, 400, 401, 403, 404, 405, 409, 409, 413, 422, 429, 500, 507 and 507.
          enum: [bad-request, unauthorized, forbidden, not-found, wrong-method, stale, damaged, too-large, refused, busy, failed, disk-full, unconfirmed]
        message: {type: string, description: A sentence for the player.}
        module: {type: string, description: "With `refused`: the id of the rule that refused, or `engine`."}
    Refusal:
      type: object
      required: [module, reason]
      properties: {module: {type: string}, reason: {type: string}}
    Receipt:
      type: object
      required: [position]
      properties:
        position: {type: integer, description: The position just after the change. The stream brings the change itself.}
        repeated: {type: boolean}
    Session:
      type: object
      required: [host, seats]
      properties:
        host: {type: boolean}
        game: {type: string, description: The one game that an invitation opens.}
        seats: {$ref: "#/components/schemas/Ids"}
    Invitation:
      type: object
      required: [id, token, seats, person]
      properties: {id: {type: string}, token: {type: string}, seats: {$ref: "#/components/schemas/Ids"}, person: {type: string}}
    Route:
      type: object
      required: [operation, hostOnly]
      properties: {operation: {type: string, description: A method and a path.}, hostOnly: {type: boolean}}
    Terms:
      type: object
      required: [clock, undo, fixedSeats]
      properties:
        clock: {$ref: "#/components/schemas/Clock"}
        undo: {$ref: "#/components/schemas/UndoRule"}
        fixedSeats: {type: boolean, description: "Whether no seat may change hands, as in a tournament."}
    Clock: {type: integer, description: "The seconds for each decision, from 10 to 30 days, or 0 for no limit."}
    UndoRule: {type: string, enum: [free, consent, never]}
    Company:
      type: object
      description: How the people in a game stand.
      required: [terms, guests, online, deadlines, unread]
      properties:
        terms: {$ref: "#/components/schemas/Terms"}
        guests: {$ref: "#/components/schemas/Ids", description: The seats that invitations have.}
        online: {$ref: "#/components/schemas/Ids", description: The seats whose holder has the game open.}
        deadlines: {type: object, description: "When the clock runs out, by seat.", additionalProperties: {type: string, format: date-time}}
        unread: {$ref: "#/components/schemas/Counts", description: The new lines in the digest of each of the viewer's seats.}
        undo:
          type: object
          description: A seat's wish to take back its last answer, and with it so many `answers` in all.
          required: [seat, awaiting, answers]
          properties: {seat: {type: string}, awaiting: {$ref: "#/components/schemas/Ids"}, answers: {type: integer}}
    Message:
      type: object
      description: One with no `from` is the server's own. One with no `to` is for all.
      required: [number, at, text]
      properties:
        number: {type: integer, description: It counts the messages with the same `to`.}
        at: {type: string, format: date-time}
        from: {type: string}
        to: {type: string, description: A side.}
        text: {type: string}
    OrderSheet:
      type: object
      required: [orders, kinds]
      properties:
        orders: {$ref: "#/components/schemas/StandingOrders"}
        kinds: {type: array, items: {$ref: "#/components/schemas/OrderKind"}}
    OrderKind:
      type: object
      required: [id, group, title, help, choices, uses, betweenRolls, default]
      properties:
        id: {type: string}
        group: {type: string}
        title: {type: string}
        help: {type: string}
        choices: {type: array, items: {type: object, required: [id, label], properties: {id: {type: string}, label: {type: string}}}}
        uses: {type: array, items: {type: string, enum: [at, balance, missions, whose, units, places, reserve, most]}}
        betweenRolls: {type: boolean, description: Whether the moving side is asked it between two of its rolls.}
        default: {$ref: "#/components/schemas/StandingOrder"}
    StandingOrders:
      type: object
      description: docs/standing-orders.md explains the keys.
      required: [active, others, orders]
      properties:
        active: {type: boolean}
        others: {$ref: "#/components/schemas/StandingOrder"}
        orders: {type: object, description: By kind of decision., additionalProperties: {$ref: "#/components/schemas/StandingOrder"}}
    StandingOrder:
      type: object
      required: [mode]
      properties:
        mode: {type: string, enum: [ask, policy, script, ai]}
        title: {type: string, description: Needed for a kind that is not listed.}
        when: {type: string, enum: [enemy-impulse, not-moving, always]}
        ai: {$ref: "#/components/schemas/AiId"}
        rules: {type: array, items: {$ref: "#/components/schemas/PolicyRule"}}
        script: {type: string}
        otherwise: {type: string, enum: [usual, ai, ask]}
    PolicyRule:
      type: object
      properties:
        at: {$ref: "#/components/schemas/Ids"}
        balance: {type: string, enum: [any, far-stronger, stronger, weaker, far-weaker]}
        missions: {$ref: "#/components/schemas/Ids"}
        whose: {type: string, enum: [any, own, enemy]}
        do: {type: string, enum: [pick, usual, ai, ask]}
        choices: {$ref: "#/components/schemas/Ids"}
        places: {$ref: "#/components/schemas/Ids"}
        avoid: {$ref: "#/components/schemas/Ids"}
        within: {type: integer}
        units: {$ref: "#/components/schemas/Ids"}
        spare: {$ref: "#/components/schemas/Ids"}
        prefer: {type: string, enum: [none, cheapest, dearest, weakest, strongest]}
        reserve: {type: integer}
        most: {type: integer}
    Digest:
      type: object
      required: [deeds, unread]
      properties:
        unread: {type: integer, description: How many of the last deeds are new.}
        deeds:
          type: array
          items:
            type: object
            required: [seat, position, turn, kind, prompt, answer, why]
            properties:
              seat: {type: string}
              position: {type: integer}
              turn: {type: integer}
              kind: {type: string}
              prompt: {type: string}
              answer: {type: string}
              why: {type: string}
              hex: {$ref: "#/components/schemas/Hex"}

    Catalog:
      type: object
      required: [scenarios, tutorials, modules, faults]
      properties:
        tutorials:
          type: array
          description: The scenarios that have lessons. The learner takes the first seat's side, and the AI `opponent` the rest.
          items: {type: object, required: [scenario, opponent], properties: {scenario: {type: string}, opponent: {type: string}}}
        scenarios: {type: array, items: {$ref: "#/components/schemas/Scenario"}}
        modules: {type: array, items: {$ref: "#/components/schemas/Module"}}
        faults: {type: array, items: {type: string}, description: Why a scenario or a deployed file is not offered.}
    Scenario:
      type: object
      required: [id, module, title, description, seats, requires]
      properties:
        id: {type: string}
        module: {type: string}
        title: {type: string}
        description: {type: string}
        seats:
          type: array
          items: {type: object, required: [id, title, side], properties: {id: {type: string}, title: {type: string}, side: {type: string}}}
        requires: {$ref: "#/components/schemas/Ids"}
    Module:
      type: object
      required: [id, kind, version, hash, bundle, title, help, base, requires, conflicts, supersedes, settings, seats]
      properties:
        id: {type: string}
        kind: {type: string, enum: [rule, content, ai]}
        version: {type: string}
        hash: {type: string}
        bundle: {type: string}
        title: {type: string}
        help: {type: string}
        base: {type: boolean, description: "Part of the base game, and so always on."}
        requires: {$ref: "#/components/schemas/Ids"}
        conflicts: {$ref: "#/components/schemas/Ids"}
        supersedes: {$ref: "#/components/schemas/Ids"}
        settings: {type: array, items: {$ref: "#/components/schemas/Setting"}}
        seats: {type: array, items: {type: string}, description: "For an AI: the seats whose default it is, or `any`."}
    Setting:
      type: object
      required: [key, type, default, title, help]
      properties:
        key: {type: string}
        type: {type: string, enum: [boolean, integer, choice, text]}
        default: {$ref: "#/components/schemas/SettingValue"}
        title: {type: string}
        help: {type: string}
        min: {type: integer}
        max: {type: integer}
        choices: {$ref: "#/components/schemas/Ids"}
    SettingValue: {oneOf: [{type: boolean}, {type: integer}, {type: string}]}
    Settings: {type: object, additionalProperties: {$ref: "#/components/schemas/SettingValue"}}
    Controller:
      type: object
      description: Exactly one of the two. Seats with the same name are one person's.
      properties: {person: {type: string, maxLength: 80}, ai: {$ref: "#/components/schemas/AiId"}}
    Pace:
      type: object
      required: [paused, delay]
      properties:
        paused: {type: boolean}
        delay: {type: integer, minimum: 0, maximum: 10000, description: Milliseconds between an AI's answers.}
    NewGame:
      type: object
      required: [scenario]
      properties:
        scenario: {type: string}
        name: {type: string, maxLength: 80, description: By default the scenario's title.}
        seats:
          type: object
          description: By seat or side. The rest get their default AI.
          additionalProperties: {$ref: "#/components/schemas/Controller"}
        rules:
          type: object
          description: The optional rules that are on, each with the settings that differ.
          additionalProperties: {$ref: "#/components/schemas/Settings"}
        seed: {type: integer, description: "Fixes the AIs' choices, and the dice too if no person plays. By default random."}
        locked: {type: boolean, description: Refuse every later rule change.}
        pack: {$ref: "#/components/schemas/ModPack"}
        pace: {$ref: "#/components/schemas/Pace"}
    ModPack:
      type: object
      description: Exact builds with their settings. Its rules are on from the start.
      required: [name, modules]
      properties:
        format: {type: integer}
        name: {type: string}
        modules:
          type: array
          items:
            type: object
            required: [id, version, hash]
            properties:
              id: {type: string}
              version: {type: string}
              hash: {type: string}
              settings: {$ref: "#/components/schemas/Settings"}
    GameListing:
      type: object
      required: [id, name, scenario, scenarioTitle, played, turn, date, seats, rules]
      properties:
        id: {type: string}
        name: {type: string}
        scenario: {type: string}
        scenarioTitle: {type: string}
        played: {type: string, format: date-time, description: When it last changed.}
        turn: {type: integer}
        date: {type: string, description: "The turn in words: May/Jun 1941."}
        seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
        rules: {$ref: "#/components/schemas/Ids"}
        verdict: {$ref: "#/components/schemas/Verdict"}
        damage: {type: string, description: Why it could not be opened.}
        mail: {$ref: "#/components/schemas/Mailbox"}
    Mailbox:
      type: object
      description: How a game by e-mail stands in this data folder.
      required: [title, turn, me, opponent, seats, files, replayFrom, ownKey, otherKey]
      properties:
        title: {type: string}
        turn: {type: string, enum: [mine, theirs, referee], description: Where the game goes on.}
        me: {type: string}
        opponent: {type: string}
        seats: {$ref: "#/components/schemas/Ids"}
        files: {type: integer, description: How many have been sent and received.}
        replayFrom: {type: integer, description: The position before the last move that was received.}
        ownKey: {type: string, description: The fingerprint of the key that signs here.}
        otherKey: {type: string, description: That of the opponent's or the referee's. It is empty before their first file.}
    TurnFile:
      type: object
      required: [name, text]
      properties: {name: {type: string}, text: {type: string}}
    Seat:
      type: object
      required: [id, title, side, controller, aiFallbacks]
      properties:
        id: {type: string}
        title: {type: string}
        side: {type: string}
        controller: {$ref: "#/components/schemas/Controller"}
        aiFallbacks: {type: integer, description: How often its AI failed and was given the default answer.}
        delegated: {type: string, description: The path of the step that an AI is playing for the person.}
    Verdict:
      type: object
      required: [winner, text]
      properties: {winner: {type: string, description: A side or `draw`.}, text: {type: string}}
    LobbyEvent:
      oneOf: [{$ref: "#/components/schemas/CatalogEvent"}, {$ref: "#/components/schemas/GamesEvent"}]
    CatalogEvent:
      type: object
      required: [type, catalog]
      properties: {type: {const: catalog}, catalog: {$ref: "#/components/schemas/Catalog"}}
    GamesEvent:
      type: object
      required: [type, games]
      properties: {type: {const: games}, games: {type: array, items: {$ref: "#/components/schemas/GameListing"}}}

    WorldMap:
      type: object
      description: Hexes are flat-topped, and odd columns lie half a hex lower. Directions run from 0 to 5, clockwise from north.
      required: [version, columns, rows, wraps, terrain, country, weatherZone, seaArea, features, sides, countries, seaAreas, places, passages, labels]
      properties:
        version: {type: string}
        columns: {type: integer}
        rows: {type: integer}
        wraps: {type: boolean}
        terrain: {$ref: "#/components/schemas/Layer"}
        country: {$ref: "#/components/schemas/Layer"}
        weatherZone: {$ref: "#/components/schemas/Layer"}
        seaArea: {$ref: "#/components/schemas/Layer"}
        features: {type: array, items: {type: string}, description: The hexside features. Number n is bit n of a side.}
        sides:
          type: array
          description: For each of the six directions, the feature bits of that side of each hex. A fort shows only from the hex that it protects.
          items: {$ref: "#/components/schemas/Runs"}
        countries:
          type: array
          items:
            type: object
            required: [id, name, aliases, owner, size]
            properties:
              id: {type: string}
              name: {type: string}
              aliases: {$ref: "#/components/schemas/Ids"}
              owner: {type: string}
              size: {type: integer, description: In hexes.}
              labelHex: {$ref: "#/components/schemas/Hex"}
        seaAreas:
          type: array
          items:
            type: object
            required: [id, name, aliases, size, neighbours, weatherZone]
            properties:
              id: {type: string}
              name: {type: string}
              aliases: {$ref: "#/components/schemas/Ids"}
              size: {type: integer}
              neighbours: {$ref: "#/components/schemas/Ids"}
              weatherZone: {type: string}
              labelHex: {$ref: "#/components/schemas/Hex"}
        places: {type: array, items: {$ref: "#/components/schemas/Place"}}
        passages:
          type: array
          items:
            type: object
            required: [id, name, kind, ends, keyHexes]
            properties:
              id: {type: string}
              name: {type: string}
              kind: {type: string}
              ends: {$ref: "#/components/schemas/Ids"}
              keyHexes: {$ref: "#/components/schemas/Hexes"}
        labels:
          type: array
          items:
            type: object
            required: [text, kind, hex, rank]
            properties: {text: {type: string}, kind: {type: string}, hex: {$ref: "#/components/schemas/Hex"}, rank: {type: integer}}
    Place:
      type: object
      description: A flag that is false and a number that is 0 are left out.
      required: [id, name, hex, rank]
      properties:
        id: {type: string}
        name: {type: string}
        aliases: {$ref: "#/components/schemas/Ids"}
        hex: {$ref: "#/components/schemas/Hex"}
        rank: {type: integer, description: From 1 (labelled on a view of the world) to 5 (only close up).}
        city: {type: boolean}
        capital: {type: boolean}
        objective: {type: boolean}
        port: {type: string, enum: [major, minor]}
        iced: {type: boolean}
        factories: {type: integer}
        redFactories: {type: integer}
        resources: {type: integer}
        oil: {type: integer}

    Scene:
      type: object
      description: What is on the table at one position.
      required: [position, turn, date, step, powers, unitTypes, units, control, weather, score, objectives, figures]
      properties:
        position: {type: integer}
        turn: {type: integer, description: Counted from 1; 0 during set-up.}
        date: {type: string, description: "The turn in words: May/Jun 1941."}
        step: {type: string, description: The path of the innermost step.}
        impulse: {$ref: "#/components/schemas/Impulse"}
        powers: {type: array, items: {$ref: "#/components/schemas/Power"}}
        unitTypes: {type: object, additionalProperties: {$ref: "#/components/schemas/UnitType"}}
        units: {type: object, description: "By id, those in pools included.", additionalProperties: {$ref: "#/components/schemas/Unit"}}
        control: {$ref: "#/components/schemas/Layer"}
        weather: {type: object, description: The weather's id by zone., additionalProperties: {type: string}}
        score: {type: array, items: {$ref: "#/components/schemas/Score"}}
        objectives: {type: array, items: {type: string}, description: The ids of the places that count in this scenario.}
        figures:
          type: object
          description: What the rules want shown in each power's status panel.
          additionalProperties: {type: array, items: {$ref: "#/components/schemas/Note"}}
    Table:
      type: object
      description: Who plays, by which rules, and what the game is waiting for.
      required: [id, name, scenario, scenarioTitle, turns, locked, stateHash, mapVersion, you, seats, status, pace, sequence, activeSteps, decisions, waitingFor, undo, company, rules, changes, overlays]
      properties:
        id: {type: string}
        name: {type: string}
        scenario: {type: string}
        scenarioTitle: {type: string}
        turns: {type: integer, description: How many turns the scenario lasts.}
        locked: {type: boolean}
        stateHash: {type: string}
        mapVersion: {type: string}
        mail: {$ref: "#/components/schemas/Mailbox"}
        focus: {$ref: "#/components/schemas/Hexes", description: What the opening view should frame. It may be empty.}
        you:
          type: object
          required: [host, seats]
          properties: {host: {type: boolean}, seats: {$ref: "#/components/schemas/Ids"}}
        seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
        status: {$ref: "#/components/schemas/Status"}
        pace: {$ref: "#/components/schemas/Pace"}
        sequence: {type: array, items: {$ref: "#/components/schemas/Step"}, description: "The main steps, then the digressions."}
        activeSteps: {type: array, items: {type: string}, description: "The paths of the steps under way, outermost first."}
        decisions: {type: array, items: {$ref: "#/components/schemas/Decision"}, description: Those that the people in the viewer's seats must answer themselves.}
        waitingFor: {type: array, items: {type: string}, description: Every seat that has a decision.}
        undo:
          type: array
          description: One for each person's seat that the viewer has.
          items:
            type: object
            required: [seat, possible]
            properties: {seat: {type: string}, possible: {type: boolean}, reason: {type: string}, needsConsent: {type: boolean}}
        company: {$ref: "#/components/schemas/Company"}
        rules: {type: array, items: {$ref: "#/components/schemas/RuleInUse"}}
        changes: {type: array, items: {$ref: "#/components/schemas/PendingChange"}}
        overlays:
          type: array
          description: Those that rules add. Control and weather are in the view itself.
          items: {type: object, required: [id, title], properties: {id: {type: string}, title: {type: string}}}
        verdict: {$ref: "#/components/schemas/Verdict"}
    View:
      allOf: [{$ref: "#/components/schemas/Scene"}, {$ref: "#/components/schemas/Table"}]
    Status:
      type: object
      required: [phase, message, modules]
      properties:
        phase: {type: string, enum: [deciding, ready, rolling, missing-module, faulted, watch-only, finished]}
        message: {type: string}
        modules: {type: array, items: {type: string}, description: Those that are missing or have failed.}
    Section:
      type: object
      required: [title, link]
      properties:
        title: {type: string}
        link: {type: string, description: Its address under `/manual/`.}

    Tutorial:
      type: object
      description: The manual's page on tutorials gives the meaning of each key.
      required: [lessons, cues]
      properties:
        lessons: {type: array, items: {$ref: "#/components/schemas/Lesson"}}
        cues: {type: array, items: {$ref: "#/components/schemas/Cue"}}

    Lesson:
      type: object
      required: [title, text, show, then, cues]
      properties:
        title: {type: string}
        text: {type: string}
        manual: {$ref: "#/components/schemas/Section"}
        show: {$ref: "#/components/schemas/Hexes"}
        done: {$ref: "#/components/schemas/Condition"}
        then: {type: string}
        cues: {type: array, items: {$ref: "#/components/schemas/Cue"}}

    Cue:
      type: object
      required: [when, say]
      properties:
        when: {$ref: "#/components/schemas/Condition"}
        say: {type: string}
        unit: {type: string}
        hex: {$ref: "#/components/schemas/Hex"}
        button: {type: string}
        in: {type: string}

    Condition:
      type: object
      properties:
        asked: {$ref: "#/components/schemas/Ids"}
        offers: {$ref: "#/components/schemas/Ids"}
        picked: {$ref: "#/components/schemas/Ids"}
        aimed: {type: boolean}
        inspected: {$ref: "#/components/schemas/Ids"}
        open: {$ref: "#/components/schemas/Ids"}
        logged: {type: object, additionalProperties: {type: string}}
        unsupplied: {$ref: "#/components/schemas/Ids"}
        rule: {type: string}
        turn: {type: integer}
        any: {type: array, items: {$ref: "#/components/schemas/Condition"}}
        not: {type: array, items: {$ref: "#/components/schemas/Condition"}}

    Step:
      type: object
      required: [path, title, help, module, wrappedBy, loop, digression, children]
      properties:
        path: {type: string}
        title: {type: string}
        help: {type: string}
        module: {type: string, description: The module that added or replaced it.}
        wrappedBy: {$ref: "#/components/schemas/Ids"}
        loop: {type: boolean}
        digression: {type: boolean}
        children: {type: array, items: {$ref: "#/components/schemas/Step"}}
    Impulse:
      type: object
      required: [number, side, actions]
      properties:
        number: {type: integer, description: Counted from 1 in each turn.}
        side: {type: string, description: The side that is moving.}
        actions:
          type: array
          description: For each power that has chosen its action.
          items:
            type: object
            required: [power, action, limits]
            properties:
              power: {type: string}
              action: {type: string}
              limits:
                type: array
                items:
                  type: object
                  description: "Where there is no limit, both numbers are left out."
                  required: [id]
                  properties: {id: {type: string}, allowed: {type: integer}, left: {type: integer}}
    Power:
      type: object
      description: A major power. The ids in `control` are these; water and neutral minor countries have none.
      required: [id, name, adjective, side, colour, atWarWith]
      properties:
        id: {type: string}
        name: {type: string}
        adjective: {type: string}
        side: {type: string}
        seat: {type: string, description: Left out if it is not in play.}
        colour: {$ref: "#/components/schemas/Colour"}
        atWarWith: {$ref: "#/components/schemas/Ids"}
    UnitType:
      type: object
      required: [name, kind, symbol, traits]
      properties:
        name: {type: string}
        kind: {type: string, enum: [land, air, naval]}
        symbol: {type: string}
        traits: {$ref: "#/components/schemas/Ids"}
        printed: {$ref: "#/components/schemas/Ids", description: "The ratings that its counters show, if not strength and move."}
        description: {type: string}
    Unit:
      type: object
      description: It has one of `hex`, `seaArea`, `aboard` and `pool`. A flag that is false is left out.
      required: [id, name, power, country, colour, type, size, strength, move]
      properties:
        id: {type: string}
        name: {type: string}
        power: {type: string}
        country: {type: string}
        colour: {$ref: "#/components/schemas/Colour"}
        type: {type: string, description: A key of `unitTypes`.}
        size: {type: string, description: "division, corps, army or other."}
        strength: {type: integer}
        move: {type: integer}
        facts: {type: object, additionalProperties: true, description: "Its other ratings and attributes, such as `reorganisation`."}
        hex: {$ref: "#/components/schemas/Hex"}
        seaArea: {type: string}
        box: {type: integer}
        aboard: {type: string}
        pool: {type: string}
        arrives: {type: integer, description: The turn in which a reinforcement comes.}
        spent: {type: boolean}
        outOfSupply: {type: boolean}
        badges: {type: array, items: {type: string}, description: A letter or two from each note that has a badge.}
    Score:
      type: object
      required: [side, name, colour, objectives, bid, points]
      properties:
        side: {type: string}
        name: {type: string}
        colour: {$ref: "#/components/schemas/Colour"}
        objectives: {type: integer}
        bid: {type: integer}
        points: {type: integer, description: "Its objectives and awards, less its bid. The side with more wins."}
    Note:
      type: object
      additionalProperties: true
      required: [label, value]
      properties:
        label: {type: string}
        value: {type: string}
        hint: {type: string}
        warning: {type: boolean}
        badge: {type: string}
        hex: {$ref: "#/components/schemas/Hex"}
        path: {$ref: "#/components/schemas/Hexes"}
        units: {$ref: "#/components/schemas/Ids"}
    HexReport:
      type: object
      required: [hex, title, notes]
      properties:
        hex: {$ref: "#/components/schemas/Hex"}
        title: {type: string}
        notes: {type: array, items: {$ref: "#/components/schemas/Note"}}
    UnitReport:
      type: object
      required: [unit, notes]
      properties:
        unit: {$ref: "#/components/schemas/Unit"}
        supply:
          type: object
          required: [supplied, text, path]
          properties:
            supplied: {type: boolean}
            text: {type: string, description: "Where its supply comes from, or why it has none."}
            path: {$ref: "#/components/schemas/Hexes"}
        notes: {type: array, items: {$ref: "#/components/schemas/Note"}}
    Overlay:
      type: object
      required: [id, title, position, legend, layer]
      properties:
        id: {type: string}
        title: {type: string}
        position: {type: integer}
        legend:
          type: array
          description: One for each of the layer's ids, in order.
          items:
            type: object
            required: [label, colour]
            properties: {label: {type: string}, colour: {$ref: "#/components/schemas/Colour"}}
        layer: {$ref: "#/components/schemas/Layer"}

    Reason:
      type: object
      required: [position, seat, kind, text, default, done]
      properties:
        position: {type: integer, description: The position that the answer led to.}
        seat: {type: string}
        kind: {type: string, description: The kind of decision.}
        text: {type: string, description: Empty if the AI did not say.}
        default: {type: boolean, description: "Whether the AI had no view, or failed."}
        done: {type: boolean, description: Whether the answer only ended a step.}
        units: {$ref: "#/components/schemas/Ids"}
    Picture:
      type: object
      description: Hexes are numbered as row * columns + column.
      required: [power]
      properties:
        power: {type: string}
        shades:
          type: array
          items:
            type: object
            required: [label, colour, hexes]
            properties: {label: {type: string}, colour: {$ref: "#/components/schemas/Colour"}, hexes: {type: array, items: {type: integer}}}
        arrows:
          type: array
          items:
            type: object
            required: [from, to, attack]
            properties: {from: {type: integer}, to: {type: integer}, attack: {type: boolean}}

    Decision:
      type: object
      required: [id, seat, kind, module, prompt, secret, form, options, details, default]
      properties:
        id: {type: string, description: "It stays the same while the decision waits, and is never used again."}
        seat: {type: string}
        kind: {type: string, description: Such as `land-move`.}
        module: {type: string}
        prompt: {type: string}
        secret: {type: boolean}
        form: {type: string, enum: [pick-one, pick-some, order, allot, assign]}
        options: {type: array, items: {$ref: "#/components/schemas/Option"}, description: "For `assign`, the units."}
        min: {type: integer, description: "The fewest picks of `pick-some`, or points of `allot`."}
        max: {type: integer, description: "The most picks, points, or units in one order of `assign`."}
        optional: {type: boolean, description: Whether `assign` takes the answer `done`.}
        details: {$ref: "#/components/schemas/Details"}
        default: {$ref: "#/components/schemas/Answer"}
    Option:
      type: object
      required: [id, label, details]
      properties: {id: {type: string}, label: {type: string}, details: {$ref: "#/components/schemas/Details"}}
    Details:
      type: object
      description: Facts that a rule attaches. It may add keys of its own.
      additionalProperties: true
      properties:
        text: {type: string}
        warning: {type: string}
        report: {type: string, description: "A combat report, for `/odds/check`."}
        unit: {type: string}
        units: {$ref: "#/components/schemas/Ids"}
        hex: {$ref: "#/components/schemas/Hex"}
        path: {$ref: "#/components/schemas/Hexes"}
        cost: {type: number}
        max: {type: integer, description: The most that `allot` may give to this option.}
        power: {type: string}
        seaArea: {type: string}
        box: {type: integer, description: "A box of the sea area, from 0 to 4."}
        route: {type: array, items: {type: string}, description: The sea areas that ships pass through.}
        radius: {type: integer, description: The hexes that an aircraft can fly on this mission.}
        round: {type: integer, description: The round of the naval combat in which an event happened.}
        opens: {type: boolean, description: The event is the first of a naval combat.}
        fate: {type: string, description: "What a hit did to ships: shaken, aborted, damaged or sunk."}
        battle: {$ref: "#/components/schemas/SeaBattle"}
        combat: {$ref: "#/components/schemas/AirCombat"}
        tactical: {$ref: "#/components/schemas/TacticalBattle"}
        tick: {type: integer, description: How far a tactical battle has come.}
    SeaBattle:
      type: object
      description: A naval combat as it stands. Only a decision's has `odds` and `log`.
      required: [seaArea, name, round, type, attacker, defender, sides]
      properties:
        seaArea: {type: string}
        name: {type: string}
        round: {type: integer}
        type: {type: string, description: "Such as `surface`; empty until it is chosen."}
        attacker: {type: string}
        defender: {type: string}
        sides:
          type: object
          additionalProperties:
            type: object
            required: [name, present, engaged, damaged, aborted, surprise, shift]
            properties:
              name: {type: string}
              present: {$ref: "#/components/schemas/Ids"}
              engaged: {$ref: "#/components/schemas/Ids"}
              damaged: {$ref: "#/components/schemas/Ids"}
              aborted: {$ref: "#/components/schemas/Ids"}
              roll: {type: integer}
              searchNumber: {type: integer}
              found: {type: boolean}
              surprise: {type: integer, description: The points not yet spent.}
              shift: {type: integer, description: The columns that its fire gains.}
        odds:
          type: object
          description: A `Preview` of the search, or of the round once that is over.
          additionalProperties: true
          required: [title]
          properties:
            title: {type: string}
            odds: {type: array, items: {$ref: "#/components/schemas/Odds"}}
        log: {type: array, items: {type: string}}
    AirCombat:
      type: object
      description: An air combat as it stands, with `odds` while there is a round to come.
      required: [title, round, sides]
      properties:
        title: {type: string}
        hex: {$ref: "#/components/schemas/Hex"}
        seaArea: {type: string}
        round: {type: integer}
        sides:
          type: array
          items:
            type: object
            required: [side, power, strength, modifier, bonus, fighters, bombers, through]
            properties:
              side: {type: string}
              power: {type: string}
              strength: {type: string}
              modifier: {type: integer}
              bonus: {type: integer, description: The strength bought with surprise.}
              fighters: {$ref: "#/components/schemas/Ids"}
              bombers: {$ref: "#/components/schemas/Ids"}
              through: {$ref: "#/components/schemas/Ids"}
        odds: {type: array, items: {$ref: "#/components/schemas/Odds"}}
    Answer:
      description: |
        For `pick-one` an option's id; for `pick-some` and `order` a list of them; for `allot` the amounts by id;
        for `assign` an assignment, or the text `done`.
      anyOf:
        - {type: string}
        - {$ref: "#/components/schemas/Ids"}
        - {$ref: "#/components/schemas/Assignment"}
        - {$ref: "#/components/schemas/Counts"}
    Assignment:
      type: object
      required: [units, target]
      properties:
        units: {$ref: "#/components/schemas/Ids"}
        target: {type: string}
        via: {type: array, items: {type: string}, description: "Places on the way, where the rule takes a route."}
    Check:
      type: object
      required: [legal]
      properties:
        legal: {type: boolean}
        refusal: {$ref: "#/components/schemas/Refusal"}
        preview: {$ref: "#/components/schemas/Preview"}
    Preview:
      allOf:
        - {$ref: "#/components/schemas/Details"}
        - type: object
          required: [title]
          properties:
            title: {type: string}
            lines:
              type: array
              items:
                type: object
                required: [label, value, module]
                properties: {label: {type: string}, value: {type: string}, module: {type: string}}
            odds: {type: array, items: {$ref: "#/components/schemas/Odds"}}
    Odds:
      type: object
      description: An outcome's chance is its weight over the total. They run from the defender's best to the attacker's best.
      required: [title, total, outcomes, estimate]
      properties:
        title: {type: string}
        total: {type: integer}
        estimate: {type: boolean}
        outcomes:
          type: array
          items: {type: object, required: [label, weight], properties: {label: {type: string}, weight: {type: integer}}}
    LandAttack:
      type: object
      required: [attack, defence]
      properties:
        attack: {type: integer}
        defence: {type: integer}
        shift: {type: integer, description: "Columns gained, or lost if negative."}
        modifier: {type: integer, description: What is added to the roll.}
        rules: {$ref: "#/components/schemas/Ids", description: Only outside a game.}
    LandOdds:
      type: object
      required: [title, odds, medians]
      properties:
        title: {type: string}
        odds: {type: array, items: {$ref: "#/components/schemas/Odds"}}
        medians: {type: array, items: {type: string}, description: The middle outcome of each table.}
    ArmySet:
      type: object
      required: [terrains, fortifications, armies]
      properties:
        terrains: {$ref: "#/components/schemas/Ids"}
        fortifications:
          type: array
          items: {type: object, required: [id, bonus], properties: {id: {type: string}, bonus: {type: integer}}}
        armies:
          type: array
          items: {type: object, required: [id, strength], properties: {id: {type: string}, strength: {type: integer}}}
    WarlordsSetting:
      type: object
      required: [attackers, defenders]
      properties:
        attackers: {type: string, description: "As `salient odds warlords` takes them."}
        defenders: {type: string}
        intense: {type: boolean}
        terrain: {type: string}
        fortification: {type: string}
    WarlordsOdds:
      type: object
      description: What `salient odds warlords --json` prints.
      additionalProperties: true
      required: [winner, attackers, defenders, terrain, report]
      properties:
        winner: {type: string, enum: [attacker, defender]}
        attackers: {$ref: "#/components/schemas/WarlordsSide"}
        defenders: {$ref: "#/components/schemas/WarlordsSide"}
        terrain: {type: string}
        report: {type: string}
    WarlordsSide:
      type: object
      required: [bonus, armies]
      properties:
        bonus: {type: string}
        armies:
          type: array
          items:
            type: object
            required: [army, strength, survival, lives]
            properties: {army: {type: string}, strength: {type: integer}, survival: {type: string}, lives: {type: boolean}}
    ReportCheck:
      type: object
      required: [line, sound, verdict, faults]
      properties:
        line: {type: integer}
        sound: {type: boolean}
        verdict: {type: string}
        faults: {type: array, items: {type: string}}
    Suggestion:
      type: object
      required: [answer, reason]
      properties:
        answer: {$ref: "#/components/schemas/Answer"}
        reason: {type: string, description: Empty if the AI did not say.}
        preview: {$ref: "#/components/schemas/Preview"}

    RuleInUse:
      type: object
      required: [id, version, hash, settings, state]
      properties:
        id: {type: string}
        version: {type: string}
        hash: {type: string}
        settings: {$ref: "#/components/schemas/Settings"}
        state: {$ref: "#/components/schemas/RuleState"}
        upgrade: {type: string, description: "The version now offered, if that is another build."}
    RuleState:
      type: string
      description: A `withdrawn` build plays on from the archive. The game waits for one that is `missing` or has `failed`.
      enum: ["off", "on", withdrawn, missing, failed]
    Rule:
      type: object
      required: [id, state]
      properties:
        id: {type: string}
        state: {$ref: "#/components/schemas/RuleState"}
        module: {$ref: "#/components/schemas/Module"}
        inUse: {$ref: "#/components/schemas/RuleInUse"}
        change: {$ref: "#/components/schemas/PendingChange"}
        when: {type: string, description: "Where a switch would take effect, in words."}
        objection: {$ref: "#/components/schemas/Refusal", description: "Why it cannot be switched on if it is off, or off if it is on."}
    ChangeRequest:
      type: object
      required: [module, "on"]
      properties:
        module: {type: string}
        "on": {type: boolean}
        settings: {$ref: "#/components/schemas/Settings"}
        turn: {type: integer, description: The first turn in which it may take effect.}
        person: {$ref: "#/components/schemas/Speaker"}
    PendingChange:
      type: object
      required: [id, module, "on", version, settings, awaiting, when]
      properties:
        id: {type: string}
        module: {type: string}
        "on": {type: boolean}
        version: {type: string}
        settings: {$ref: "#/components/schemas/Settings"}
        awaiting: {type: array, items: {type: string}, description: The people whose consent it still needs.}
        when: {type: string}

    LogLine:
      type: object
      required: [position, turn, module, type, text, details, provisional]
      properties:
        position: {type: integer, description: The first position at which it had happened.}
        turn: {type: integer}
        module: {type: string}
        type: {type: string}
        text: {type: string}
        details: {$ref: "#/components/schemas/Details"}
        provisional: {type: boolean, description: Its step is still waiting for an answer.}
    LogUpdate:
      type: object
      description: Forget the provisional lines and those whose position is greater than `from`, then add these.
      required: [from, lines]
      properties: {from: {type: integer}, lines: {type: array, items: {$ref: "#/components/schemas/LogLine"}}}
    TimelinePoint:
      type: object
      required: [position, turn, date, objectives, strength, losses]
      properties:
        position: {type: integer}
        turn: {type: integer}
        date: {type: string}
        impulse: {type: integer}
        side: {type: string}
        objectives: {$ref: "#/components/schemas/Counts", description: By side.}
        strength: {$ref: "#/components/schemas/Counts", description: "The strength of the units in play, by power."}
        losses: {$ref: "#/components/schemas/Counts", description: "The strength destroyed so far, by power."}
    GameEvent:
      oneOf:
        - {$ref: "#/components/schemas/ViewEvent"}
        - {$ref: "#/components/schemas/DeltaEvent"}
        - {$ref: "#/components/schemas/CatalogEvent"}
        - {$ref: "#/components/schemas/ChatEvent"}
    ChatEvent:
      type: object
      required: [type, messages]
      properties: {type: {const: chat}, messages: {type: array, items: {$ref: "#/components/schemas/Message"}}}
    ViewEvent:
      type: object
      required: [type, view, log]
      properties: {type: {const: view}, view: {$ref: "#/components/schemas/View"}, log: {$ref: "#/components/schemas/LogUpdate"}}
    DeltaEvent:
      type: object
      required: [type, set, unset, units, removedUnits, control, log]
      properties:
        type: {const: delta}
        set:
          type: object
          additionalProperties: true
          description: The keys of the `View` that changed, each with its whole new value. Never `units` or `control`.
        unset: {type: array, items: {type: string}, description: The keys of the view that are gone.}
        units: {type: object, description: Those that are new or changed., additionalProperties: {$ref: "#/components/schemas/Unit"}}
        removedUnits: {$ref: "#/components/schemas/Ids"}
        control: {type: object, description: "The new controller by hex name, or empty text for none.", additionalProperties: {type: string}}
        log: {$ref: "#/components/schemas/LogUpdate"}

    Plan:
      type: object
      required: [power, productionPoints, multiple, multipleLines, buildPoints, statistics, items, seaAreas]
      properties:
        power: {type: string}
        productionPoints: {type: integer}
        multiple: {type: integer, description: In percent.}
        multipleLines: {type: array, items: {type: object, required: [label, value], properties: {label: {type: string}, value: {type: integer}}}}
        buildPoints: {type: integer}
        statistics:
          type: array
          items:
            type: object
            description: Its value is the sum of the amounts of its items.
            required: [id, group, label, hint, value, items]
            properties: {id: {type: string}, group: {type: string}, label: {type: string}, hint: {type: string}, value: {type: integer}, items: {$ref: "#/components/schemas/Ids"}}
        items: {type: array, items: {$ref: "#/components/schemas/PlanItem"}}
        seaAreas: {type: array, items: {$ref: "#/components/schemas/Traffic"}}
    PlanItem:
      type: object
      description: A resource, a factory, a convoy point, or a gain or loss of points. A rule may add keys.
      additionalProperties: true
      required: [id, name, amount, tags]
      properties:
        id: {type: string}
        name: {type: string}
        hex: {$ref: "#/components/schemas/Hex"}
        amount: {type: integer}
        tags: {$ref: "#/components/schemas/Ids", description: "Its kind first, then what became of it."}
        status: {type: string}
        reason: {type: string, description: Why it is idle or out of use.}
        needs: {$ref: "#/components/schemas/Ids", description: The sea areas that each lack a convoy point for it.}
        destination: {$ref: "#/components/schemas/Hex"}
        seaArea: {type: string, description: Where a convoy point is.}
        seaAreas: {$ref: "#/components/schemas/Ids"}
        convoys: {$ref: "#/components/schemas/Ids", description: Whose convoy carries it in each of those.}
        partner: {type: string}
        default: {$ref: "#/components/schemas/Pin"}
        override: {$ref: "#/components/schemas/Pin"}
        broken: {type: string, description: Why its pin cannot be followed.}
        route:
          type: array
          items:
            type: object
            required: [by, hexes]
            properties: {by: {type: string, enum: [rail, sea]}, hexes: {$ref: "#/components/schemas/Hexes"}, seaArea: {type: string}, convoy: {type: string}}
    Pin:
      type: object
      description: |
        To set one, answer the decision `production-plan` with the resources as `units`, the sea areas as `via`, and the
        target `SCOPE:ACTION` or `SCOPE:ACTION:WHERE`. The scope is `default` or `override`, and the action `clear` removes it.
      required: [action, route, text]
      properties: {action: {type: string, enum: [use, save, trade, auto]}, where: {type: string}, route: {$ref: "#/components/schemas/Ids"}, text: {type: string}}
    Traffic:
      type: object
      description: The convoy points in a sea area that the power owns or may borrow, and what they carry.
      required: [id, name, convoys, cargo]
      properties:
        id: {type: string}
        name: {type: string}
        convoys: {type: array, items: {type: object, required: [power, points, used], properties: {power: {type: string}, points: {type: integer}, used: {type: integer}}}}
        cargo:
          type: array
          items:
            type: object
            required: [item, name, power, convoy]
            properties: {item: {type: string}, name: {type: string}, power: {type: string, description: Whose freight it is.}, convoy: {type: string, description: Whose convoy carries it.}}
    Builds:
      type: object
      required: [power, points, gearing, offers, arrivals]
      properties:
        power: {type: string}
        points: {type: integer, description: The build points left; 0 until the power has produced in this turn.}
        gearing: {type: array, items: {type: object, required: [class, built], properties: {class: {type: string}, built: {type: integer}, limit: {type: integer}}}}
        offers: {type: array, items: {$ref: "#/components/schemas/Offer"}}
        arrivals:
          type: array
          items:
            type: object
            required: [turn, date, items]
            properties:
              turn: {type: integer}
              date: {type: string}
              items: {type: array, items: {type: object, required: [name], properties: {name: {type: string}, unit: {type: string}, hex: {$ref: "#/components/schemas/Hex"}}}}
    Offer:
      type: object
      description: Something to buy. Its id answers the decision `build`. A rule may add keys.
      additionalProperties: true
      required: [id, label, name, text, order, cost, turns, cycles]
      properties:
        id: {type: string}
        label: {type: string}
        name: {type: string}
        text: {type: string}
        order: {type: string, enum: [new, finish, repair, project]}
        cost: {type: integer}
        turns: {type: integer}
        cycles: {type: integer}
        type: {type: string}
        class: {type: string, description: Its class for gearing.}
        units: {$ref: "#/components/schemas/Ids", description: Those from which one is drawn.}
        objection: {type: string, description: Why it cannot be bought now.}

    Politics:
      type: object
      description: Only a scenario with politics has `pacts`, `claims` and `usEntry`. A rule may add keys.
      additionalProperties: true
      required: [powers, countries, victory]
      properties:
        powers:
          type: array
          items:
            type: object
            required: [id, name, side, status, enemies, objectives]
            properties: {id: {type: string}, name: {type: string}, side: {type: string}, status: {type: string, enum: [neutral, at-war, exiled, conquered]}, enemies: {$ref: "#/components/schemas/Ids"}, objectives: {type: integer}}
        countries:
          type: array
          items:
            type: object
            required: [id, name, status, hex]
            properties: {id: {type: string}, name: {type: string}, status: {type: string, description: "home, aligned, conquered, neutral or vichy."}, hex: {$ref: "#/components/schemas/Hex"}, power: {type: string}}
        victory:
          type: object
          required: [sides, objectives]
          properties:
            leader: {type: string}
            sides:
              type: array
              items:
                type: object
                required: [id, name, held, awarded, bid, points]
                properties: {id: {type: string}, name: {type: string}, held: {type: integer}, awarded: {type: integer}, bid: {type: integer}, points: {type: integer}, outright: {type: integer, description: So many objectives win at once.}}
            objectives: {type: array, items: {type: object, required: [id, name, hex], properties: {id: {type: string}, name: {type: string}, hex: {$ref: "#/components/schemas/Hex"}, power: {type: string}}}}
        pacts:
          type: array
          items:
            type: object
            required: [signed, text, parties]
            properties:
              signed: {type: integer, description: The year.}
              text: {type: string}
              parties:
                type: array
                items:
                  type: object
                  required: [power, garrison, offence, defence]
                  properties:
                    power: {type: string}
                    garrison: {type: integer}
                    needed: {type: integer, description: "What would break the pact, with hidden chits at their average. Left out while it cannot be broken."}
                    offence: {$ref: "#/components/schemas/Pile"}
                    defence: {$ref: "#/components/schemas/Pile"}
        claims:
          type: array
          items:
            type: object
            required: [id, name, power, text, status]
            properties: {id: {type: string}, name: {type: string}, power: {type: string}, text: {type: string}, status: {type: string, description: "open, met or refused."}}
        usEntry: {$ref: "#/components/schemas/UsEntry"}
    UsEntry:
      type: object
      required: [power, pools, options]
      properties:
        power: {type: string}
        pools:
          type: array
          items:
            type: object
            description: The levels and the chance of war, in percent, are for the USA alone.
            required: [id, name, against, entry, tension]
            properties: {id: {type: string}, name: {type: string}, against: {$ref: "#/components/schemas/Ids"}, entry: {$ref: "#/components/schemas/Pile"}, tension: {$ref: "#/components/schemas/Pile"}, entryLevel: {type: number}, tensionLevel: {type: number}, warChance: {type: number}}
        options:
          type: array
          items:
            type: object
            required: [id, name, text, level, tension, taken]
            properties: {id: {type: string}, name: {type: string}, text: {type: string}, level: {type: integer}, tension: {type: integer}, pool: {type: string}, taken: {type: boolean}}
    Pile:
      type: object
      description: Chits. Everybody gets their number, and only their owner their values.
      required: [count]
      properties: {count: {type: integer}, values: {type: array, items: {type: integer}}}
