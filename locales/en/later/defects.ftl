## What can be wrong with a scenario's file

defect-too-long = The file is longer than the limit of { $most } bytes.
defect-not-utf8 = This line is not in UTF-8. Save the file as UTF-8.
defect-not-toml = This is not written as TOML must be: { $detail }.
defect-no-break-space = This is a no-break space, as web pages have. Type a plain space in its place.
defect-code-fence = A line of ``` is a chat’s or a manual’s, and no part of the file. Take it out.
defect-typography = A word processor has put its own mark here ({ $mark }). Type a plain one ({ $plain }).
defect-unknown-key =
    There is no key “{ $word }” here. { $guess ->
        [yes] Did you mean “{ $nearest }”?
       *[no] Use one of: { $known }.
    }
defect-unknown-value =
    There is no value “{ $word }” for this key. { $guess ->
        [yes] Did you mean “{ $nearest }”?
       *[no] Use one of: { $known }.
    }
defect-missing-key = The key “{ $key }” is missing.
defect-unfit =
    This must be { $wanted ->
        [whole] a whole number, without quotes
        [number] a number, without quotes or a unit
        [flag] true or false, without quotes
        [word] a word in quotes
        [text] a text in quotes, or one for each language
        [point] a point such as [60, 20.5]: two numbers, with a full stop for a decimal
        [man] a man’s name, or a table of his keys
        [list] a list in square brackets
       *[table] a table of keys in curly brackets
    }.
defect-enormous = This number is far too large, or is negative where it cannot be.
defect-out-of-range = This must be from { $least } to { $most }, not { $value }.
defect-text-length = This text must have from 1 to { $most } characters.
defect-control-character = A text may not hold a tab or other control character, nor a name a line break.
defect-bad-id = “{ $word }” must be from 1 to { $most } letters, digits, hyphens and underscores, with no spaces.
defect-too-many =
    There are { $found } { $what ->
       *[units] units
        [features] features of terrain
        [terrain-points] points in all the terrain
        [shape-points] points in this shape
        [objectives] objectives
        [kinds] kinds of terrain
        [items] items in this list
    }, and the limit is { $most }.
defect-army-too-large =
    { $side }: there are { $found } { $what ->
       *[units] units
        [figures] figures
    }, and the limit is { $most }.
defect-other-book = Only the other period ({ $book }) has “{ $key }”.
defect-printed = A house value is never a printed one. Put it under “house”.
defect-unsorted = These must run from the nearest to the farthest.
defect-other = The scenario cannot be used: { $detail }.

## With its ground

defect-unknown-terrain =
    No kind of terrain is called “{ $word }”. { $guess ->
        [yes] Did you mean “{ $nearest }”?
       *[no] Use one of: { $known }.
    }
defect-no-shape = A feature needs either an area or a line.
defect-hill-as-line = A hill must be an area, not a line.
defect-bad-level = Only a hill has a level, and it is 1, 2 or 3.
defect-off-table = The point ({ $at }) is off the table, which is { $width } by { $depth } cm.
defect-no-length = A shape needs two different points at least.
defect-no-area = An area needs three corners that are not in one line.
defect-crossing = The outline crosses itself. Move a corner to untangle it.
defect-tangled = Too much terrain lies over this spot or slants past it for a battle to be worked out quickly. Take some away, or give long slanting edges more points.
defect-zones-meet = The two deployment zones must not overlap or touch.

## With its armies

defect-no-troops = { $side }: there are no troops yet.
defect-same-id = Another unit has the id “{ $word }”.
defect-unknown-unit =
    { $guess ->
        [yes] No unit is called “{ $word }”. Did you mean “{ $nearest }”?
       *[no] No unit is called “{ $word }”.
    }
defect-other-books-type = This period has no type “{ $kind }”.
defect-not-its-key = A unit of the type “{ $kind }” has no “{ $key }”.
defect-not-its-formation = A unit of the type “{ $kind }” is never in the formation “{ $formation }”.
defect-no-such-calibre = There is no { $pounds }-pounder. The calibres are { $known }.
defect-hidden-and-late = A unit that arrives later cannot start hidden.
defect-fewer-dummies = { $side }: the dummies are given as { $dummies }, but there are { $placed } on the table.
defect-not-its-general = { $other } is not a general of this side.
defect-outranked = { $other } must outrank him to command him.
defect-second-commander = This side has a commander already.
defect-more-men-than-figures = It lists { $listed } men, leader and banner included, but has { $figures }.
defect-only-foot = Only foot carry pikes or pavises.
defect-lone-shooter = A man may have a { $arms } only if that is his unit’s weapon.
defect-bad-sidearm = A sidearm is neither a pike nor a weapon that shoots.
defect-crew-shoots = An engine’s crew have no other weapon that shoots.

## With where they stand

defect-outside-zone = It is not wholly inside its side’s zone. It covers { $width } by { $depth } cm.
defect-on-a-friend = It stands on { $other }.
defect-bad-ground = It cannot stand on this ground: { $terrain }.
defect-not-here = It cannot be deployed here.
defect-seen = It must start in dead ground, but the enemy sees it. Put it behind a hill, a wood or a village.
defect-march-too-large = A flank march may take half the army, { $most } figures, and this has { $figures }.
defect-march-leader = One of the side’s brigadiers must lead it.
defect-march-cycle = It needs a cycle from 1 to { $most }.
defect-march-too-long = It may take { $most } units at most.
defect-march-troops = It needs troops of its own side that start on the table.
defect-march-entry = It must come in on an edge, by open ground outside the enemy’s zone.
