### The page that starts a campaign.

founding-lead = Choose one. Before it starts you can bring in the players’ own armies and the club’s house rules.
founding-size =
    { $turns } { $league ->
        [true] { $turns ->
            [one] round
           *[other] rounds
        }
       *[false] { $turns ->
            [one] turn
           *[other] turns
        }
    } · { $seats } players
founding-choose = Choose
founding-file = Your own file
founding-file-lead = A campaign is a TOML file with its map and its armies. To write one, choose one above and download its file.
founding-file-go = Open a file
founding-league = Your own league
founding-league-lead = No map: everyone meets everyone, on the scenarios that you choose.
founding-league-go = Compose a league
founding-start = Start the campaign
founding-start-league = Start the league
founding-download = Download the file
founding-other = Choose another
founding-discard = Discard my changes
founding-next = Next you seat the players and set the deadlines. Nothing is played until you begin the first turn.

## Armies and house rules

founding-seat =
    { $players ->
        [1] { $faction }
       *[other] { $faction }, player { $player }
    }
founding-player = Player { $player }
founding-army =
    { $units ->
        [one] one unit
       *[other] { $units } units
    }, { $figures ->
        [one] one figure
       *[other] { $figures } figures
    }
founding-import = Import an army list
founding-import-lead = The list takes the place of this player’s units. Dummy forces stay.
founding-at = The army starts
founding-at-same = where the old one did
founding-enlisted =
    Imported{ $replaced ->
        [0] {""}
        [one] , in the place of one unit
       *[other] , in the place of { $replaced } units
    }.
founding-orders-left-out = Its starting orders are left out: each battle has its own.
founding-unled = These went under a general of the old army, and now have none: { $units }.
founding-rules-none = None: every battle is fought by the standard book.
founding-rules-edit = Edit the house rules
founding-rules-close = Close the form
founding-rules-faulty = The house rules cannot be used as they stand.

## A league

founding-title = The league’s name
founding-entrants = Entrants
founding-entrants-hint = One to a line. Each is a seat, which you then give to a member or a bot.
founding-scenarios = Scenarios
founding-scenarios-hint = Each round is fought on the next, in the order that you pick them.
founding-double = Meet twice, once from each side of the table
founding-fault-entrants = A league has from 2 to { $entrants } entrants, one to a line.
founding-fault-twice = { $name } is entered twice.
founding-fault-scenarios = Pick from 1 to { $scenarios } scenarios.
