## The scenario editor's first page

editor-lead = Draw your club’s table, put your own armies on it, and let the computer try the balance before anyone plays.
editor-from-nothing = An empty table
editor-from-nothing-lead = Choose the period. All else can be changed later.
editor-from-quick = A generated field
editor-from-quick-lead = Have a fair field and two armies made, and change what you like.
editor-from-quick-go = Make a quick battle
editor-from-file = A file
editor-from-file-lead = Open a scenario’s TOML file, or drop it on this page.
editor-from-file-go = Open a file
editor-from-shipped = Start from a ready-made battle
editor-mine = My scenarios
editor-delete = Delete
editor-delete-named = Delete “{ $title }”
editor-delete-saved = It goes from this browser and from the server, and its links stop working. Battles that have begun go on.
editor-delete-kept = It is kept only in this browser, and cannot be brought back.
editor-keep = Keep it
editor-unopened = { $file } cannot be opened.
editor-line = Line { $line }, column { $column }.
editor-no-work = This scenario is not in this browser. To change it here, open its editing link, under Play on the device where it was made.

## Saving and playing

editor-back = To my scenarios
editor-save = Save
editor-play = Play
editor-download = Download as a file
editor-standing-saved = Saved on the server
editor-standing-kept = Changes are kept in this browser
editor-standing-at-risk = This browser cannot keep your changes. Save or download them.
editor-failed = That did not work
editor-conflict = Saved elsewhere meanwhile
editor-conflict-lead = Somebody with the editing link has saved this scenario since you opened it. Nothing has been overwritten.
editor-conflict-both = Keep both: save mine as a separate scenario
editor-conflict-theirs = Take theirs (Undo brings mine back)
editor-conflict-mine = Replace theirs with mine
editor-offered = A scenario for you to play
editor-copy = Make my own copy in the editor
editor-share = Share this scenario
editor-share-play = Link for playing
editor-share-play-lead = Anyone with this link can play the scenario and copy it, but not change it.
editor-share-edit = Link for editing
editor-share-edit-lead = Anyone with this one can change it and delete it. Keep it safe, and open it on your other devices.

## The map

editor-map = The map. Arrows move the cross or the selection, ten times as far with Shift. Space selects or puts a point, Enter finishes a shape, and square brackets turn a unit.
editor-hint = Choose something to draw, or pick something on the map.
editor-hint-eye = The hatched ground is hidden from the eye. Drag the eye, or go on drawing.
editor-hint-move = Drag it to move it. Shift adds other units.
editor-hint-objective = Drag the flag to move it, or the handle to change its radius.
editor-hint-march = Drag it along the table’s edges to where the march comes in.
editor-hint-reshape = Drag it, a corner, or a dot between two. A double click takes a corner out.
editor-hint-draw-area = { $name }: draw round it in one stroke, or put its corners one by one.
editor-hint-draw-line = { $name }: draw it in one stroke, or put its points one by one.
editor-hint-draw-point = { $name }: choose its place on the map.
editor-finish = Finish
editor-put-down = Stop drawing
editor-eye = Dead ground

## The panels

editor-panels = Parts of the scenario
editor-panel-terrain = Ground
editor-panel-armies = Armies
editor-panel-battle = Battle
editor-panel-rules = Rules
editor-panel-test = Test
editor-group-heights = Heights
editor-group-growth = Woods and fields
editor-group-works = Buildings, roads and walls
editor-group-water = Water and ditches
editor-drawn = On the table
editor-options = Options
editor-victory = Victory points
editor-add-objective = Add an objective
editor-objective = Objective
editor-objective-number = Objective { $number }
editor-file = In the file
editor-file-name = Name of the file
editor-comment = Comment, which players do not see in the game
editor-side-blue = Blue
editor-side-red = Red
editor-add = Add a unit
editor-import = Import an army list
editor-import-for = An army list for { $army }
editor-strength = Units: { $units } · Figures: { $figures }
editor-arrange-all = Draw up the whole army anew
editor-deployment = Deployment
editor-draw-zone = Draw the zone
editor-draw-exit = Draw an exit
editor-plan-march = Suggest a flank march
editor-exit-points = Points for each figure brought off, by either side
editor-march-units = Who marches
editor-words = For the player
editor-army-name = Name of the army

## What is selected

editor-details = The selection and the check
editor-selection = Selected
editor-several = Units selected: { $count }
editor-deselect = Deselect
editor-turn-left = Turn left
editor-turn-right = Turn right
editor-duplicate = Duplicate
editor-usual-zone = Back to the usual zone
editor-arrange = Find a place
editor-arrives-where = It comes on just where it stands. “Find a place” puts it at the back of its zone.
editor-select-command = Select his command
editor-east = East, cm
editor-north = North, cm
editor-corners = Corners: { $count }
editor-corner-add = Add a point after point { $number }
editor-corner-remove = Take out point { $number }
editor-map-name = Name on the map
editor-man = Man { $number }
editor-man-name = His name
editor-man-add = Add a particular man
editor-man-remove = Remove him
editor-nobody = Nobody
editor-as-usual = As usual
editor-as-the-rest = As the rest
editor-translate = Give it in English and in Russian
editor-in-russian = { $field }, in Russian
editor-required = This cannot be empty.
editor-range = Give a number from { $least } to { $most }.
editor-range-whole = Give a whole number from { $least } to { $most }.

## The file's keys, and their values

editor-key-title = Title
editor-key-description = Description
editor-key-width = Width, cm
editor-key-depth = Depth, cm
editor-key-cycles = Cycles
editor-key-fog = Fog of war
editor-key-weather = Weather
editor-key-artillery = Guns fire
editor-key-command = Divisions and brigades are under orders
editor-key-engine_ground = Ground where engines may move
editor-key-enemy_lost = For an enemy figure
editor-key-saved = For a figure brought off
editor-key-name = Name
editor-key-briefing = Briefing
editor-key-edge = Its own edge
editor-key-zone = Deployment zone
editor-key-exit = Exit
editor-key-dummies = Dummies in all
editor-key-flank_march = Flank march
editor-key-leader = Leader
editor-key-cycle = Cycle
editor-key-points = Points
editor-key-radius = Radius, cm
editor-key-held = Held at the start by
editor-key-kind = Kind
editor-key-shape = Shape
editor-key-level = Level
editor-key-id = Its id
editor-key-type = Type
editor-key-facing = Facing, °
editor-key-start = At the start
editor-key-arrives = In cycle
editor-key-figures = Figures
medieval-editor-key-figures = Men or wagons
editor-key-formation = Formation
editor-key-class = Class
editor-key-courage = Courage
editor-key-calibre = Calibre
editor-key-baptism = Has been under
editor-key-general = Under the command of
editor-key-rank = Rank
editor-key-rating = Ability
editor-key-nation = Nation
editor-key-order = First order
editor-key-ranks = Ranks
editor-key-spirit = Spirit
editor-key-weapon = Weapon
editor-key-sidearm = Sidearm
editor-key-shield = Shield
editor-key-pavise = Pavise
editor-key-knight = Knight
editor-key-commander = Leads the army
editor-key-men = Men
editor-artillery-zones = By zones
editor-artillery-tables = By the bloodier tables
editor-edge-north = North
editor-edge-east = East
editor-edge-south = South
editor-edge-west = West
editor-baptism-none = No fire
editor-baptism-fire = Musketry
editor-baptism-artillery = Artillery
editor-shape-area = An area
editor-shape-line = A line
editor-start-deployed = On the table
editor-start-hidden = Hidden
editor-start-arrives = Arrives later

## The check and the test

editor-check = The check
editor-faults =
    { $count ->
        [0] Ready to play
        [one] One thing to mend
       *[other] { $count } things to mend
    }
editor-faulty = has a fault
editor-mend-first = Mend the faults first.
editor-test-lead = The computer plays both sides from your positions. It is no great general, so take its results as a first guide.
editor-test-bot = Played by
editor-test-battles = Battles
editor-test-run = Test the balance
editor-test-stop = Stop
editor-test-fought = Fought: { $battles } of { $of }
editor-test-share = { $count } · likely { $low } to { $high }
editor-test-draws = Draws
editor-test-means = The bands are 95% intervals. On average a battle lasted { $cycles } cycles, and the sides lost { $blue } and { $red } figures.
editor-test-favoured = It favours { $army }, by more than chance explains.
editor-test-even = Neither side has an edge that so many battles can show. More would narrow the bands.
editor-test-drawn = Most battles are drawn. Try more cycles, or objectives worth fighting for.
editor-test-late = The test has used its time. For more battles, download the file and run “tinfield simulate”.
editor-test-stale = The scenario has changed since this test began.
