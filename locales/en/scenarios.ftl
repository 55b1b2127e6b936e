## Scenarios of one's own, wherever they are met

trouble-unsound-scenario = This scenario has faults to be mended in the editor before it can be played.
trouble-saved-elsewhere = This scenario was saved from another tab or device meanwhile.
trouble-shelf-full = No more scenarios can be saved here. Delete one if you have any, or keep this one as a file.
trouble-workshop-busy = The server is busy with other people’s scenarios. Try again shortly.

editor = Scenario editor
start-editor = Your own battles
start-editor-lead = Draw your club’s table and build its armies, or open the scenarios that you have made.
