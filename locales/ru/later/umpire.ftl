## The console

console = Пульт посредника
console-truth = Как есть
console-pane-players = Игроки
console-pane-orders = Приказы
console-pane-units = Отряды
console-pane-rulings = Решения
console-pane-log = Журнал
console-pane-talk = Чат
console-awaited =
    { $count ->
        [0] Все приказы отданы
       *[other] Ждём приказов: { $names }
    }
console-paused = Игра приостановлена
console-empty = Отправьте каждому игроку его ссылку
console-gathering = Ждём, когда игроки перейдут к реваншу
console-missed = { $army }: время выходило подряд, циклов — { $cycles }.
console-now = Приказы, которые пишутся сейчас
console-result = Итог и запись

## Acts. Each has a name, which is also its button, and a lead in its dialog.

act-reason = Причина, для записи
act-moved-on = Пока вы писали, сражение ушло вперёд. Взгляните на стол и нажмите ещё раз, если решение в силе.
act-army = Армия
act-until = До
act-pause = Пауза
act-pause-lead = Часы останавливаются, и циклы не разыгрываются. Игроки могут писать приказы, но снять вашу паузу не могут.
act-pause-timed = Продолжить в назначенное время
act-resume = Продолжить
act-resume-lead = Часы идут снова. Если обе стороны отдали приказы, цикл разыгрывается сразу.
act-deadline = Назначить срок
act-deadline-lead = Он действует для приказов, которые пишутся сейчас. После цикла или решения, меняющего стол, срок снова задают часы.
act-deadline-timed = У этих приказов есть срок
act-clock = Сменить часы
act-clock-lead = Новый контроль времени действует с этой минуты.
act-force = Разыграть цикл
act-force-lead = Цикл разыгрывается сейчас, как если бы вышло время. За тех, кто не успел, играют черновики или прежние приказы.
act-vacate = Заменить
act-vacate-lead = Игрок сразу теряет место на всех устройствах. Затем можно пригласить запасного: он получит войска и черновик как есть.
act-promote = Сделать старшим
act-promote-lead = Он будет распределять отряды своей стороны, сдаваться и договариваться за неё.
act-assign = Распределить отряды: { $army }
act-revoke-tickets = Удалить зрителей
act-revoke-tickets-lead = Их ссылка перестанет работать. Можно будет раздать новую.
act-lot = Бросить жребий
act-lot-gist = На случай, о котором правила молчат.
act-lot-lead = Вопрос и исходы увидят все. Сервер пообещал своё число до вашего вопроса, и браузер каждого игрока его проверит.
lot-question = Вопрос, для записи
lot-outcomes = Исходы, все равновероятные
lot-outcome = Исход { $number }
lot-strike = Убрать исход { $number }
lot-more = Ещё один
lot-die = Кость
lot-yes = Да
lot-no = Нет
act-tell = Сообщить одной стороне
act-tell-gist = Перебежчик, депеша, слух.
act-tell-lead = До конца сражения сообщение и причину прочтёт только эта сторона. Другая узнает лишь, что вы приняли решение.
tell-message = Сообщение
act-weather = Сменить погоду
act-weather-gist = Дождь, распутица или туман.
act-weather-lead = Она действует с этого цикла, и о ней узнают обе стороны.
act-rewind = Вернуть назад
act-rewind-gist = Переиграть прошлый цикл с новыми костями.
act-rewind-lead = Ничего не удаляется: первая попытка остаётся в записи и в повторе. Приказы пишутся заново, кости будут новыми. Увиденного игроки не забудут.
rewind-to = Вернуться к началу шага
act-declare = Объявить итог
act-declare-gist = Закончить сражение сейчас.
act-declare-lead = Это окончательно, и вся запись откроется всем.
declare-winner = Победа: { $army }
declare-draw = Ничья
rulings-lead = Каждое решение вносится в запись вместе с причиной. Если оно меняет стол, приказы обеих сторон снова становятся черновиками.
rulings-replay = Любой сыгранный цикл, чьими угодно глазами.

## Units

units-lead = Нажмите отряд на столе или потяните его. Клавиша N перебирает отряды.
units-seen = виден противнику
units-unseen = не виден противнику
act-move = Переставить
act-bring-on = Вывести на стол
act-move-lead = Чтобы переставить отряд, потяните его или нажимайте стрелки, Q и E. Он теряет приказ и выходит из рукопашной.
move-east = Восток, см
move-north = Север, см
move-facing = Фронт, °
move-left = Повернуть влево
move-right = Повернуть вправо
act-alter = Изменить
act-alter-lead = Если противник не видит отряда, он узнает лишь, что вы приняли решение.
alter-figures = Фигуры
alter-formation = Строй
alter-class = Класс
alter-courage = Храбрость
medieval-alter-courage = Боевой дух
alter-states = Состояния
act-remove = Снять
act-remove-lead = Его можно будет вернуть на стол. Генерал, у которого есть войска, уходит на виду у всех, и его сменяет преемник.
remove-lost = Занести в потери своей стороны
act-reveal = Раскрыть
act-reveal-lead = Противник увидит отряд до конца следующего цикла и прочтёт вашу причину. Фальшивая фишка будет раскрыта.
act-add = Новый отряд
add-verb = Добавить
add-lead = Нажмите на стол там, где он должен стоять. Противник узнает о нём, только когда увидит.
add-kind = Род войск
add-name = Название
add-weapon = Оружие
add-general = Генерал
add-no-general = Нет

## Disputes

dispute-by = Протест: { $name }
dispute-waits = Часы стоят, пока нет ответа на протесты: { $count }.
dispute-read = Прочитать
dispute-answer = Ответ, для записи
dispute-public = Показать ответ обеим сторонам
act-answer = Ответить

## Why an act cannot stand

improper-battle-over = Сражение окончено.
improper-words = Причина, сообщение или название — это одна строка, от 1 до { $most } знаков.
improper-nothing-changes = Это ничего не изменит.
improper-no-such-unit = Такого отряда нет.
improper-overlaps = Он окажется на месте отряда «{ $other }».
improper-not-for-its-type = Для отряда этого рода такое невозможно.
improper-no-such-state = Ему нельзя дать такое состояние: { $status }.
improper-figures = Число фигур в нём должно быть от 1 до { $most }.
improper-courage = Значение должно быть от { $least } до { $most }.
improper-fleeing = Отряд бежит и не строится, пока не соберётся.
improper-not-on-table = Его нет на столе.
improper-leads-flank-march = Он ведёт обход. Сначала выведите на стол или снимите его войска.
improper-no-such-general = Генерал должен быть с той же стороны и старше чином.
improper-army-full = В армии уже предельное число отрядов или фигур.
improper-not-deployed = Это возможно только после расстановки.
improper-no-such-opening = Такого шага в сражении не было.
improper-outcomes = У жребия должно быть от 2 до { $most } исходов.
improper-too-many = Запись принимает таких действий не больше { $most }.
improper-record-full = Запись почти достигла предельного размера.
