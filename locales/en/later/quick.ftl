### A quick battle.

quick-title = A quick battle
quick-lead = A new field and two equal armies, each time. The same seed gives the same battle.
quick-period = Period
quick-size = Size
quick-seed = Seed
quick-another = Another one
quick-again = Ask again
quick-bad-seed = A seed is a whole number from 0 to { $most }.
quick-each-side = Each side has
quick-edit = Open it in the editor
battle-size-small = Small
battle-size-medium = Medium
battle-size-large = Large
