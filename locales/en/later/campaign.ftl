# A campaign's chronicle and standings. Names come from its file, so none is inflected.

campaign-outset = At the outset
campaign-turn = Turn { $turn }
campaign-round = Round { $turn }
campaign-standings = Standings
campaign-standing = { $rank }. { $faction }: points { $points }, places { $places }; battles won { $won }, drawn { $drawn }, lost { $lost }.
campaign-standing-league = { $rank }. { $faction }: points { $points }; won { $won }, drawn { $drawn }, lost { $lost }; margin { $margin }.
campaign-standing-allied = With its allies: { $total }.
campaign-at-place = at { $name }
campaign-at-road = on the road { $name }
campaign-at-fixture = { $name }
campaign-seat = { $faction }, player { $player }
campaign-man = Man { $number }
campaign-force =
    { $others ->
        [0] { $first }
       *[other] { $first } and { $others } more
    }
campaign-ruled = A ruling by { $by }.
campaign-explained = The reason: { $reason }
campaign-seat-taken = { $seat }: { $name } takes command.
campaign-seat-bot = { $seat }: a bot takes command.
campaign-seat-vacant = { $seat }: the seat is empty.
campaign-missed = { $seat }: no orders came.
campaign-held-over = Battle { $battle }, { $site }, stays open while the rest move on.
campaign-rolled-right-of-way = { $faction }: { $faces } thrown for the right of way.
campaign-rolled-precedence = { $faction }: { $faces } thrown for precedence.
campaign-rolled-escape = { $faction }: { $faces } thrown to get away, needing { $needs }.
campaign-rolled-recovery = { $unit }: { $faces } thrown for the wounded, needing { $needs }.
campaign-marched = { $faction }: { $force }, from { $from } to { $to }.
campaign-bluffed = { $faction }: a dummy force to { $to }.
campaign-turned-back = { $faction }: the road is barred to { $force }, who stay at { $at }.
campaign-exposed = { $faction }: the force at { $at } proves to be a dummy.
campaign-escaped = { $faction }: battle is declined at { $from }, and the force gets away to { $to }.
campaign-caught = { $faction }: battle is declined at { $at }, but the force cannot get away.
campaign-stood-by = { $faction }: the force at { $at } stands by while others fight.
campaign-met = Battle { $battle }, { $site }: { $blue } against { $red }.
campaign-attacked = Battle { $battle }, { $site }: { $blue } attacking, { $red } defending.
campaign-drew-up = { $faction } in the field: units { $units }, figures { $figures }.
campaign-won = Battle { $battle }, { $site }: victory for { $faction }.
campaign-drawn = Battle { $battle }, { $site }: a draw.
campaign-decided =
    { $source ->
        [bots] { $result } Bots settled it.
        [adjudication] { $result } The coordinator adjudicated it.
        [table] { $result } It was fought on a real table.
       *[record] { $result }
    }
campaign-overturned = The result of battle { $battle }, { $site }, is overturned.
campaign-restored = { $unit }: figures given back, { $figures }.
campaign-discharged = { $unit }: replacements no longer needed, { $figures }.
campaign-losses = Losses of { $faction }: { $units }.
campaign-returns = Wounded who return to { $faction }: { $units }.
campaign-replacements = Replacements for { $faction }: { $units }.
campaign-baptisms = Under fire or cannon for the first time, of { $faction }: { $units }.
campaign-classes = New classes in { $faction }: { $units }.
campaign-spirits = New spirit among the men of { $faction }: { $units }.
campaign-fought = { $unit } in battle { $battle }: killed { $killed }, wounded { $wounded }, captured { $captured }, left { $left }.
campaign-befell =
    { $fate ->
        [killed] { $name } is killed in battle { $battle }.
        [captured] { $name } is captured in battle { $battle }.
        [wounded] { $name } is wounded in battle { $battle }.
       *[unhurt] { $name } comes through battle { $battle } unhurt.
    }
campaign-fell = { $name } ({ $unit }) is { $fate }.
campaign-baptism-none = { $unit }: never yet under fire.
campaign-baptism-fire = { $unit }: under fire for the first time.
campaign-baptism-artillery = { $unit }: under artillery fire for the first time.
campaign-regraded = { $unit }: now class { $class }, with courage { $courage }.
campaign-regraded-spirit = { $unit }: now of spirit { $courage }.
campaign-fell-back = { $faction }: the force falls back to { $to }.
campaign-cut-out = { $faction }: with no road open, the force cuts its way out to { $to }.
campaign-advanced = { $faction }: the force marches on to { $to }.
campaign-taken = { $at } passes to { $faction }.
campaign-unheld = Nobody holds { $at }.
campaign-scored = { $faction }: +{ $points } for places held.
campaign-general-back = { $name } returns to the army.
campaign-recovered = { $unit }: wounded who return, { $figures }.
campaign-reinforced = { $unit }: replacements, { $figures }.
campaign-arrived = Joining the army at { $at }: { $unit }.
campaign-ended-last-turn = The last turn is played. First place: { $winners }.
campaign-ended-no-enemy-left = No enemy is left in the field. First place: { $winners }.
campaign-ended-ruling = The coordinator ends the campaign. First place: { $winners }.
campaign-corrected = A correction. { $what }
campaign-put = { $unit }: now at { $at }.
campaign-taken-off = { $unit }: taken off the map.
campaign-strength = { $unit }: figures { $figures }, wounded { $wounded }, killed { $killed }, captured { $captured }.
campaign-experience = { $unit }: experience { $experience }.
campaign-command = { $unit }: now under { $seat }.
campaign-points = { $faction }: points { $by }.
campaign-last-turn = The last turn is now turn { $turn }.
campaign-called-off = Battle { $battle } is called off.

## The headings of its spreadsheets

campaign-bot = Bot
campaign-column-rank = Rank
campaign-column-faction = Faction
campaign-column-players = Players
campaign-column-player = Player
campaign-column-points = Points
campaign-column-total = With allies
campaign-column-won = Won
campaign-column-drawn = Drawn
campaign-column-lost = Lost
campaign-column-margin = Margin
campaign-column-places = Places held
campaign-column-unit = Name
campaign-column-type = Type
campaign-column-place = Where
campaign-column-figures = Figures
campaign-column-wounded = Wounded
campaign-column-killed = Killed
campaign-column-captured = Captured
campaign-column-listed = At the start
campaign-column-joined = Joined since
campaign-column-experience = Experience
campaign-column-spirit = Spirit
campaign-column-class = Class
campaign-column-courage = Courage
campaign-column-baptism = Baptism
