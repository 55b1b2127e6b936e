# What the server notes in a campaign's log, and its letters about one. Only the server says these.

campaign-note-coordinator = { $name } is the coordinator.
campaign-note-deputy = { $name } is the deputy.
campaign-note-no-deputy = There is no deputy.
campaign-note-sees-all = { $name } has no seat, and is shown everything.
campaign-note-informed = { $name } has seen other factions’ secrets, and now plays.
campaign-note-deadline = The deadline is changed.
campaign-note-outage = The deadline passed while the server was down, and is extended.
campaign-note-pace = The time for turns and battles is changed.
campaign-note-extended = Battle { $battle } has a new deadline.
campaign-note-online = Battle { $battle } is to be fought online.
campaign-note-on-table = Battle { $battle } is to be fought on a real table.
campaign-note-left-to-bots = Battle { $battle } is left to the bots.
campaign-note-restored = The campaign has been restored from a backup. The next turn has new dice.

post-campaign-turn-subject = turn { $turn }
post-campaign-turn = Your orders for turn { $turn } are awaited.
post-campaign-turn-by-subject = turn { $turn }
post-campaign-turn-by = Your orders for turn { $turn } are due by { $deadline }.
post-campaign-deadline-subject = the deadline is near
post-campaign-deadline = Time for turn { $turn } runs out on { $deadline }. Your saved draft will then be played.
post-campaign-battle-subject = a battle
post-campaign-battle = Your side has a battle to fight: { $site }.
post-campaign-battle-due-subject = a battle’s deadline is near
post-campaign-battle-due = Your side’s battle should be over by { $deadline }: { $site }.
post-campaign-over-subject = the campaign is over
post-campaign-over = The campaign is over, and all its secrets are open.
