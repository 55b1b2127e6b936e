### The start page and the join page. More of their words are in ui.ftl.

start-learn = Learn in five minutes
start-resume = Go on with the lesson
start-choose = Choose a battle
start-free = Nothing to install, and no account.
start-offline = You are offline. The battles will be here as soon as you are connected again.
start-all = Show all { $battles }
start-fewer = Show fewer
start-record = Been sent a record?
start-record-lead = Open its file to check every die, and to watch the battle from either side.
start-record-open = Open a record
join-write = Write orders in secret
join-write-lead = Drag your units where they should go. Your opponent does the same, unseen.
join-watch = Watch both armies move
join-watch-lead = The server measures, rolls and explains. Your browser checks its dice.
join-return = Stop when you like
join-return-lead = Finish in an evening or over a month. The battle waits on the start page.
join-novice = Never played? The invitation will keep.
lesson-again = Begin the lesson again
