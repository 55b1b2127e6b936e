### A quick battle.

quick-title = Быстрый бой
quick-lead = Каждый раз новое поле и две равные армии. Тот же номер даёт тот же бой.
quick-period = Эпоха
quick-size = Размер
quick-seed = Номер
quick-another = Другой бой
quick-again = Запросить снова
quick-bad-seed = Номер — это целое число от 0 до { $most }.
quick-each-side = У каждой стороны
quick-edit = Открыть в редакторе
battle-size-small = Малый
battle-size-medium = Средний
battle-size-large = Большой
