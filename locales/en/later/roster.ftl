### Importing an army list. What the server says of one is in army-lists.ftl.

roster-title = An army list
roster-choose = Choose a file
roster-drop = or drop it here: CSV or .xlsx
roster-paste = Or paste cells from a spreadsheet, with their headings
roster-template = No list yet? Start from a template:
roster-too-large = This is larger than 1 MB. Save the list’s own sheet as CSV, without pictures or other sheets.
roster-sheet = Sheet
roster-faults = Mend these, and bring the list again
roster-units = The units
roster-understood =
    Understood: { $units ->
        [one] one unit
       *[other] { $units } units
    }, { $figures ->
        [one] one figure
       *[other] { $figures } figures
    }
roster-notes = Left out or assumed
roster-use =
    { $count ->
        [one] Use this unit
       *[other] Use these { $count } units
    }
