### The coach of "Learn in five minutes". On a phone it has two short lines for each message.

lesson = The coach
lesson-topic-move = Move
lesson-topic-fire = Fire
lesson-topic-square = Square
lesson-topic-dummy = Dummy
lesson-seen = Done
lesson-show = Do it for me
lesson-leave = Leave the lesson

## What to do. $state is `astray` if the unit has been given some other order.

lesson-welcome = You lead the blue army. A red token is an enemy whom you cannot see yet.
lesson-move = Drag the Battalion to the flag at the crossroads.
lesson-fire =
    { $state ->
        [astray] Guns cannot fire on the move. Drop the Battery right on the enemy.
       *[asked] Drag the Battery onto the enemy to fire.
    }
lesson-square =
    { $state ->
        [astray] The square must come first. Remove the Battalion’s other orders.
       *[asked] Cavalry! Select the Battalion, and press “square”.
    }
lesson-dummy =
    { $state ->
        [astray] The Squadron will see nothing from there. Take it to the flag.
       *[asked] What is that last token? Drag the Squadron up to the ridge to look.
    }
lesson-keys-move = N selects a unit; A advances it
lesson-keys-fire = N selects; then Enter, twice
lesson-keys-square = N selects; then Enter
lesson-keys-dummy = N selects; A advances
lesson-keys-commit = Ctrl+Enter
lesson-commit =
    { $topic ->
        [move] Good. Now press “Commit orders”.
        [square] Commit your orders, and hold your breath.
        [none] Commit, and see what the French do.
       *[other] Commit your orders.
    }
lesson-why =
    { $topic ->
        [move] The ghost shows where it will end. The enemy writes his orders in secret too.
        [fire] The panel gives the odds of every roll before you risk it.
        [square] Forming takes time: it must be done before the horsemen arrive.
       *[dummy] A token is shown for what it is as soon as one of your units sees it.
    }
lesson-refused = The rules do not allow that order. Undo it, or give another.
lesson-wait = One moment…
lesson-watch = Both armies act at the same instant. Watch.
lesson-past = This is a replay. Return to the present to go on.

## What came of it

lesson-saw-move =
    { $how ->
        [sighted] Both sides moved at once, and one token turned out to be a French column.
       *[plain] Both sides moved at once.
    }
lesson-saw-fire =
    { $how ->
        [hit] Figures felled by your fire: { $figures }. The log shows every die.
        [missed] No luck with the dice this time. The log shows each one.
       *[unbidden] Your men opened fire unbidden, as any unit does when it has a target.
    }
lesson-saw-square =
    { $how ->
        [stopped] The dragoons charged, balked at the square’s bayonets, and pulled up short.
        [repelled] The dragoons rode right up to the square, and were thrown back from its bayonets.
        [met] The dragoons reached the square. The odds were against them: see the log.
        [caught] The dragoons struck home, as they seldom do against a finished square.
       *[spared] The charge failed by luck alone. Against a square it nearly always fails.
    }
lesson-saw-dummy = A dummy: nobody was there! In a real battle you have dummies too.

## The end

lesson-end = That is the game. Fight on here, or take a whole army.
lesson-end-early = The fight went its own way. Try again, or take a whole army.
lesson-real-battle = Fight a real battle
lesson-other-battle = All battles
