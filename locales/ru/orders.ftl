## Отдача приказов: группы, слои на карте, шансы, предупреждения, ход до события и репетиция.

orders-advance = Вперёд
orders-turn-left =
    { $body ->
        [true] Зайти влево
       *[false] Повернуть влево
    }
orders-turn-right =
    { $body ->
        [true] Зайти вправо
       *[false] Повернуть вправо
    }
orders-abreast = В одну линию
orders-keep-step = Держать шаг
orders-in-step = { $way }, общим шагом
orders-body =
    { $ordered ->
        [0] Приказов нет: стоят на месте. Потяните любой отряд, и пойдут все.
       *[other] С приказом: { $ordered }. Займёт циклов: { $cycles }.
    }
orders-more = Другие манёвры
orders-where = Куда
orders-how-far = Расстояние в сантиметрах
orders-cm = см
orders-which-way = Направление
orders-go = Задать
orders-to = К цели «{ $place }»
army-select-whole = Выбрать всю армию
unit-nearest = Ближайший противник: { $enemy }, { $way }.
way-so-far = { $length } см { $way }
way =
    { $degrees ->
       *[0] прямо
        [45] вперёд и вправо
        [90] вправо
        [135] назад и вправо
        [180] назад
        [225] назад и влево
        [270] влево
        [315] вперёд и влево
    }

## Слои

table-threats = Досягаемость противника
table-sight = Мёртвое пространство
table-several = Выбрать несколько
hint-sight = Заштрихованное не видно из этой точки. Щёлкните или потяните, чтобы её перенести.
hint-several = Щёлкайте по отрядам или обведите их рамкой.

## Шансы

odds-volley =
    { $dice ->
        [one] { $dice } кость
        [few] { $dice } кости
       *[other] { $dice } костей
    }, попадание на { $needs }+, { odds-expected }
medieval-odds-volley =
    { $dice ->
        [one] { $dice } выстрел
        [few] { $dice } выстрела
       *[other] { $dice } выстрелов
    }, попадание на { $needs }+, { medieval-odds-expected }
odds-expected = в среднем снимет фигурок: { $expected }
medieval-odds-expected = в среднем сразит: { $expected }
odds-his-fire = Его огонь: { $fire }
odds-contact = Дойдёт до рукопашной: { $chance }
odds-reaches = достаёт на { $needs } и больше: { $chance }
odds-blows = { $blow }: { $rolls } × { $chance }
odds-his-blows = Его { odds-blows }
odds-melee = Рукопашная: победа { $wins }, ничья { $even }, поражение { $loses }
odds-rout = Обратит в бегство: { $routs }. Побежит сам: { $routed }.
odds-duel = Бросок в поединке: победа { $wins }, ничья { $even }, поражение { $loses }
odds-later = В цикле { $cycle }, если он останется на месте:
odds-none = В ближайшие циклы до боя не дойдёт.
odds-inspect = Выбрать его

## Предупреждения

slips = Предупреждений: { $count }
slip-horse-against-square = Атакует стойкое каре: { $other }.
slip-horse-against-spears = Скачет на строй копий: { $other }.
slip-flank-offered = Подставляет фланг или тыл; угрожает { $other }.
slip-open-to-cavalry = Не в каре, а конница близко: { $other }.
slip-loose-before-horse = Не в строю, а конница близко: { $other }.
slip-still-limbered = Всё ещё на передках, хотя есть цель: { $other }.
slip-still-dismantled = Всё ещё разобрано, хотя есть цель: { $other }.
slip-square-under-guns = Каре под огнём орудий: { $other }.
slip-marching-under-fire = Походная колонна под выстрелами: { $other }.
slip-attacks-winded = Атакует без передышки; цель: { $other }.
slip-holds-fire = Не стреляет, хотя есть цель: { $other }.

## Ход до события

go-on = Продолжать, пока что-нибудь не случится
go-on-going = Продолжаем, пока что-нибудь не случится…
go-on-stop = Стоп
go-on-stopped = Есть новости
stir-fighting = { $unit }: рукопашная, противник — { $other }.
stir-shaken = { $unit }: отряд дрогнул.
stir-threatened = { $unit }: угрожает { $other }.
stir-fired-on = { $unit }: под огнём, стреляет { $other }.
stir-fired = { $unit }: открыт огонь, цель — { $other }.
stir-sighted = Замечен противник: { $unit }.
stir-cut-short = { $unit }: приказ прерван.
stir-arrived = На поле выходит { $unit }.
stir-order-received = { $unit }: получен приказ.
stir-finished = { $unit }: приказ выполнен.

## Репетиция

rehearse = Отрепетировать цикл
rehearsal = Репетиция
rehearsal-about = Проба с отдельными костями. Приказов она не меняет, и никто её не видит.
rehearsal-how = Приказывайте обеим сторонам: двигайте противника так, как он, по-вашему, пойдёт, и пробуйте. Фишки стоят на месте.
rehearsal-try = Попробовать
rehearsal-again = Перебросить
rehearsal-change = К приказам
rehearsal-leave = Закончить репетицию
rehearsal-throw =
    Проба № { $number } с этими приказами.{ $dropped ->
        [0] { "" }
       *[other] { " " }Пропущено недопустимых: { $dropped }.
    }
rehearsal-failed = Сервер не ответил.
