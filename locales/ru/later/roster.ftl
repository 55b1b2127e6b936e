### Importing an army list. What the server says of one is in army-lists.ftl.

roster-title = Список армии
roster-choose = Выбрать файл
roster-drop = или перетащите его сюда: CSV или .xlsx
roster-paste = Или вставьте ячейки из таблицы вместе с заголовками
roster-template = Списка ещё нет? Возьмите шаблон:
roster-too-large = Это больше 1 МБ. Сохраните лист со списком как CSV, без рисунков и других листов.
roster-sheet = Лист
roster-faults = Исправьте это и загрузите список снова
roster-units = Отряды
roster-understood = Распознано отрядов: { $units }, фигурок: { $figures }
roster-notes = Что пропущено или принято по умолчанию
roster-use = Добавить отряды ({ $count })
