# A member's page of a campaign. Names come from its file, so none is inflected.

atlas-turn = Turn { $turn }
atlas-round = Round { $turn }
atlas-turn-of = { $turn } of { $last }
atlas-seat = { $faction }, player { $player }
atlas-player-vacant = Empty seat
atlas-player-bot = A bot
atlas-you = you
atlas-tabs = Parts of the campaign
atlas-tab-map = Map
atlas-tab-fixtures = Fixtures
atlas-tab-battles = Battles
atlas-tab-armies = Armies
atlas-tab-standings = Standings
atlas-tab-chronicle = Chronicle
atlas-tab-players = Players
atlas-tab-rules = Rules
atlas-tab-desk = Desk
atlas-not-begun = Not yet begun
atlas-over = Over
atlas-deadline = Orders are due { $at }
atlas-offline = The server does not answer. This is the campaign as it last stood, and the page keeps trying.
atlas-signed-out = You have been signed out. Orders not yet saved are kept in this browser.
atlas-sign-in = Sign in
atlas-dismiss = Dismiss
atlas-how = In each turn all sides order in secret, and then all march at once, each unit along one road. Enemies who meet, on a road as well, fight a battle, and the loser falls back. A force that is alone in a place takes it. Losses carry over, and the most points win.
atlas-next-round = The next round opens { $at }
atlas-unknown = There is no such campaign. It may have been deleted.
atlas-deputy = Deputy: { $name }.
atlas-coordinator = Coordinator: { $name }.
atlas-halt-in-battle = In a battle
atlas-halt-off-the-map = Not on the map
atlas-halt-no-force = No force to set out from

## What the reader must do now.

atlas-duty-join = Read the rules, then take an empty seat to play.
atlas-duty-lobby = You have a seat. The campaign has yet to begin.
atlas-duty-watch = You do not play in this campaign, and see what the whole club may know.
atlas-duty-desk = You coordinate this campaign, and see all its forces.
atlas-duty-order = Give your orders on the map, and commit them.
atlas-duty-fight = Your battle is waiting for you: { $site }.
atlas-duty-fighting = Your battle goes on: { $site }. It is not waiting for you.
atlas-duty-committed = Your orders are committed. Still to commit: { $names }.
atlas-duty-battles = Nothing to do now. The campaign is waiting for its battles to end.
atlas-duty-wait = Nothing to do now. The next turn has yet to be played.
atlas-duty-table = Fight your battle on a real table, and give the coordinator its result: { $site }.
atlas-duty-desk-lobby = Seat the players, and begin the campaign from the desk.
atlas-ended-last-turn = The last turn is played. First place: { $winners }.
atlas-ended-no-enemy-left = No enemy is left in the field. First place: { $winners }.
atlas-ended-ruling = The coordinator has ended the campaign. First place: { $winners }.

## Changes under the reader.

atlas-news-played = { $turn } has been played. The chronicle tells what happened.
atlas-news-unseated = Your seat is no longer yours: { $seat }.
atlas-news-seated = You have been given a seat: { $seat }.
atlas-news-reopened = Your orders are a draft again. Look them over and commit them.
atlas-news-lost = Your last changes came too late to be saved: { $orders }.
atlas-news-struck = These orders can no longer be carried out, and are struck: { $orders }.
atlas-news-merged = Your orders were also changed on another device. Both sets of changes are kept; look them over.

## The map.

atlas-map = Map of the campaign
atlas-zoom-in = Zoom in
atlas-zoom-out = Zoom out
atlas-zoom-whole = Show the whole map
atlas-held = Held by: { $faction }.
atlas-gives = Each turn: points { $points }, replacements { $replacements }.
atlas-battle-here = Battle { $number } is being fought here.
atlas-force = { $faction }: figures { $figures }.
atlas-dummy-here = { $faction }: a dummy.
atlas-enemy-here = { $faction }: an enemy force of unknown size.
atlas-unseen = Out of sight.
atlas-goal = Press to march here.
atlas-legend = Key to the map
atlas-legend-friend = A team-mate’s or an ally’s force
atlas-legend-dummy = A dummy, which the enemy takes for a force
atlas-legend-enemy = An enemy force of any size, or a dummy
atlas-legend-holder = Who holds the place
atlas-legend-gives = Points and replacements in each turn
atlas-legend-battle = A battle with no result yet
atlas-legend-march = Your march; a team-mate’s
atlas-legend-mist = Out of sight: an enemy may be there
atlas-legend-own = A force with units of yours, and all its figures

## Orders.

atlas-orders = Orders
atlas-forces = Your forces
atlas-hint-pick = Pick a force, then the place that it should march to. A unit with no order stays, and accepts battle.
atlas-hint-look = Pick a place to see what is known of it.
atlas-hint-units = Tick the units that you mean to order.
atlas-units = Your units here
atlas-all = All of them
atlas-back = Back to your forces
atlas-figures-count = Figures: { $figures }
atlas-march-to = March to { $place }
atlas-stay-at = Stay at { $place }
atlas-decline = Decline battle
atlas-decline-lead = A force tries to get away if more than half its figures decline.
atlas-barred-battle = Closed until battle { $number } has a result.
atlas-barred = Not all the ticked units can go there.
atlas-order-stay = stays
atlas-order-march = to { $place }
atlas-order-declining = { $order }, declining battle
atlas-in-hand = In hand
atlas-send-dummy = Send out { $unit }
atlas-keep-in-hand = Keep in hand
atlas-in-battle = In battle { $number }
atlas-arrives = Arrives for turn { $turn }
atlas-off-map = Off the map
atlas-commanders = Who has committed
atlas-committed = committed
atlas-awaited = awaited
atlas-commit = Commit orders
atlas-take-back = Take back
atlas-undo = Undo
atlas-draft-saved = Draft saved
atlas-draft-saving = Saving…
atlas-draft-kept = Not yet saved. It is kept in this browser.
atlas-draft-empty = No orders: all your units stay.
atlas-draft-committed = Committed. Take them back to change them.
atlas-draft-deadline = Draft saved. It counts at the deadline.

## Battles.

atlas-battle-title = Battle { $number }: { $site }
atlas-battles-yours = Your battles
atlas-battles-open = Being fought
atlas-battles-past = Fought
atlas-battles-none = No forces have met yet.
atlas-against = against
atlas-attacking = attacking
atlas-open-battle = Open the battle
atlas-sheet = Battle sheet
atlas-replay = Replay
atlas-replay-of = Replay of battle { $number }
atlas-won = Victory: { $faction }.
atlas-drawn = A draw.
atlas-called-off = Called off.
atlas-source-bots = Bots settled it.
atlas-source-adjudication = The coordinator adjudicated it.
atlas-source-table = It was fought on a real table.
atlas-battle-open = No result yet.
atlas-battle-cycle = Cycle { $cycle }.
atlas-battle-deploying = The armies are deploying.
atlas-battle-awaits = Your orders are awaited.
atlas-battle-table = It is fought on a real table.
atlas-battle-bots = Bots are fighting it.
atlas-battle-due = To be over by { $at }.
atlas-battle-deadline = The cycle’s orders are due { $at }.
atlas-battle-awaited = Awaited: { $names }.
atlas-battle-disputes = Open disputes: { $disputes }.
atlas-retreat = If beaten, { $faction } falls back to { $place }.
atlas-retreat-blocked = If beaten, { $faction } has no open road, and must cut its way out to { $place }.
atlas-rests = Resting: { $factions }.

## Rosters, standings and the chronicle.

atlas-unit = Unit
atlas-figures = Figures
atlas-listed = Full strength
atlas-wounded = Wounded
atlas-killed = Killed
atlas-captured = Captured
atlas-joined = Joined
atlas-class = Class
atlas-spirit = Spirit
atlas-experience = Experience
atlas-baptism = Under fire
atlas-baptism-none = Never
atlas-baptism-fire = Musketry
atlas-baptism-artillery = Cannon
atlas-where = Where
atlas-commander = Player
atlas-total = All troops
atlas-as-begun = As it began the campaign. What has become of it is its own secret.
atlas-history-hint = Press a unit’s name for its history.
atlas-earlier-turns = Earlier turns
atlas-nothing-yet = Nothing has happened yet.
atlas-rosters-csv = Download the rosters (CSV)
atlas-standings-csv = Download the standings (CSV)
atlas-log = Download the log
atlas-log-lead = “tinfield verify” checks its chain, its dice and every act.
atlas-rank = Rank
atlas-faction = Faction
atlas-points = Points
atlas-with-allies = With allies
atlas-places = Places
atlas-wins = Won
atlas-draws = Drawn
atlas-losses = Lost
atlas-margin = Margin

## Players and rules.

atlas-take-seat = Take this seat
atlas-leave-seat = Leave this seat
atlas-allies = Allied with: { $factions }.
atlas-starting-army = Starting army: units { $units }, figures { $figures }
atlas-missed = Turns missed running: { $turns }
atlas-notices = Notices by email
atlas-notices-lead = Be told when your orders are due, a deadline is near, you have a battle, and the campaign ends. A notice holds nothing that the enemy may not know.
atlas-terms = Terms
atlas-term-turns = Turns
atlas-term-rounds = Rounds
atlas-term-victory = Points for a victory
atlas-term-draw = Points for a draw
atlas-term-recovery = D6 for a wounded figure to return, in a turn of rest
atlas-term-escape = D6 for a force that declines battle to get away
atlas-term-promotion = Experience that is worth a class
atlas-term-scenarios = Scenarios
atlas-standard-book = Battles follow the standard book, with no house rules.
