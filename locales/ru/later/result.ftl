### Итог сражения. Строки счёта — в ui.ftl.

## Кто победил и почему

result-winner = Победитель: { $winner }
result-no-winner = Победителя нет
result-when =
    { $cycle ->
        [0] до первого цикла
       *[other] после цикла { $cycle }
    }
result-won =
    { $ending ->
        [broken] Сторона «{ $loser }» сломлена в цикле { $cycle }: { result-heads } потеряно или бежит { $out } из { $strength }.
        [points] По очкам, { $points } : { $against }, { result-when }. { result-lead }
        [withdrawal] Сторона «{ $loser }» оставила поле боя { result-when } и спасла уцелевших.
        [resignation] Сторона «{ $loser }» сдалась { result-when }.
        [claim] Другая сторона бросила игру { result-when }, и ей засчитано поражение.
       *[ruling] Так решил посредник { result-when }.
    }
result-heads =
    { $book ->
        [medieval] воинов
       *[napoleonic] фигурок
    }
result-lead =
    { $lead ->
       *[objectives] Главный перевес дали рубежи.
        [enemy_lost] Главный перевес дали потери противника.
        [saved] Главный перевес дали выведенные войска.
    }
result-drawn =
    { $ending ->
        [broken] Обе армии сломлены в цикле { $cycle }.
        [points] Счёт { result-when } равный, { $points } : { $against }.
        [agreed-draw] Командующие согласились на ничью { result-when }.
        [claim] Обе стороны бросили игру { result-when }.
       *[ruling] Посредник присудил ничью { result-when }.
    }

## Лист итога

result-watch = Смотреть повтор
result-link = По этой ссылке любой увидит итог и всё сражение.
result-field = Поле боя в конце сражения
result-score = Счёт и рубежи
result-unheld = ничей
result-strength = Силы по циклам
result-unfought = Сражение закончилось до первого цикла.
result-chart = График: какая часть каждой армии не была потеряна и не бежала после каждого цикла. После цикла { $cycle }: { $summary }. Все числа есть в таблице ниже.
result-cycle = Цикл
result-breaks = Армия сломлена
result-figures = Таблицей
result-losses = Потери в фигурках
medieval-result-losses = Потери в людях
result-notables = Среди выбывших:
result-unscathed = Отрядов без потерь: { $units }
result-record = Протокол
result-end-no-figures-left = уничтожен
result-end-guns-taken = орудия захвачены
result-end-gun-smashed = орудие разбито
result-end-gun-abandoned = орудие брошено
result-end-fled-the-table = бежал с поля
result-end-surrendered = сдался
result-end-fleeing = бежит
result-end-saved = выведен из боя
result-end-removed = { place-removed }
result-end-waiting = не подошёл
result-fate-killed = убит
result-fate-wounded = ранен
result-fate-captured = в плену
result-fate-leaves-the-field = покинул поле боя
result-fate-mortally-wounded = смертельно ранен

## Luck

luck-thrown = { $dice ->
    [0] Бросков пока не было.
   *[other] Брошено костей: { $dice }, в среднем { $mean }. Честные кости дают 3,5.
}
luck-tests = Удачных бросков: { $rolled } из { $rolls }, ожидалось { $expected }.
luck-melee = Очков в рукопашной: { $rolled }, ожидалось { $expected }.
luck-ordinary = Ничего необычного.
luck-somewhat-lucky = Немного повезло.
luck-somewhat-unlucky = Немного не повезло.
luck-very-lucky = Очень повезло.
luck-very-unlucky = Очень не повезло.
luck-extreme-lucky = Необычайно повезло.
luck-extreme-unlucky = Необычайно не повезло.
luck-often = Честные кости ложатся так же или { $way ->
    [well] лучше
   *[badly] хуже
} примерно 1 раз из { $times }.
luck-rarer = Честные кости ложатся так { $way ->
    [well] хорошо
   *[badly] плохо
} реже, чем 1 раз из { $times }.
luck-caution = И при честных костях слово «очень» бывает здесь почти в каждом пятом сражении. Нечестные кости выдаёт не удача, а повторный бросок.
