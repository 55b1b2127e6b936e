### House rules: the editor's panel, and the differences that both players see.

house-rule = Правило
house-standard = В своде
house-here = Здесь
house-no-differences = Все значения те же, что в своде.
house-lead = Измените любое число свода или добавьте вид местности. Оба игрока увидят отличия до начала боя.
house-terrain = Виды местности
house-tables = Таблицы свода
house-search = Найти значение
house-none-found = Значений с такими словами нет.
house-changed = изменено: { $count }
house-was = в своде: { $value }
house-range = Число от { $least } до { $most }
house-range-whole = Целое число от { $least } до { $most }
house-others = Прочие значения из файла
house-remove = Убрать { $key }
house-clear = Убрать все домашние правила
house-kind-new = Название нового вида местности
house-kind-example = Гать
house-kind-add = Добавить вид
house-kind-which = Какой вид изменить
house-kind-draw = Рисуйте его на карте с вкладки «Местность».
house-kind-name-en = Название по-английски
house-kind-name-ru = Название по-русски
house-kind-restore = Вернуть как в своде
house-kind-remove = Удалить этот вид
