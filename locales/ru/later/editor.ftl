## Первая страница редактора сценариев

editor-lead = Нарисуйте стол своего клуба, расставьте на нём свои армии и проверьте баланс на компьютере ещё до первой партии.
editor-from-nothing = Пустой стол
editor-from-nothing-lead = Выберите эпоху. Всё остальное можно менять по ходу дела.
editor-from-quick = Случайное поле
editor-from-quick-lead = Получите равное поле и две армии, а затем измените что хотите.
editor-from-quick-go = Создать быстрое сражение
editor-from-file = Файл
editor-from-file-lead = Откройте файл сценария в формате TOML или перетащите его на эту страницу.
editor-from-file-go = Открыть файл
editor-from-shipped = Взять за основу готовое сражение
editor-mine = Мои сценарии
editor-delete = Удалить
editor-delete-named = Удалить «{ $title }»
editor-delete-saved = Сценарий исчезнет из этого браузера и с сервера, а ссылки на него перестанут работать. Начатые сражения продолжатся.
editor-delete-kept = Сценарий хранится только в этом браузере, и вернуть его будет нельзя.
editor-keep = Оставить
editor-unopened = Не удалось открыть файл { $file }.
editor-line = Строка { $line }, столбец { $column }.
editor-no-work = В этом браузере такого сценария нет. Чтобы править его здесь, откройте ссылку для правки: она в окне «Играть» на том устройстве, где сценарий создан.

## Сохранение и игра

editor-back = К моим сценариям
editor-save = Сохранить
editor-play = Играть
editor-download = Скачать файлом
editor-standing-saved = Сохранено на сервере
editor-standing-kept = Изменения хранятся в этом браузере
editor-standing-at-risk = Этот браузер не может хранить изменения. Сохраните или скачайте их.
editor-failed = Не получилось
editor-conflict = Сценарий уже сохранили в другом месте
editor-conflict-lead = После того как вы открыли сценарий, его сохранил кто-то со ссылкой для правки. Пока ничего не перезаписано.
editor-conflict-both = Оставить оба: сохранить мой отдельным сценарием
editor-conflict-theirs = Взять чужой (отмена вернёт мой)
editor-conflict-mine = Заменить чужой моим
editor-offered = Вам предлагают сценарий
editor-copy = Сделать свою копию в редакторе
editor-share = Поделиться сценарием
editor-share-play = Ссылка для игры
editor-share-play-lead = По этой ссылке любой может играть в сценарий и копировать его, но не менять.
editor-share-edit = Ссылка для правки
editor-share-edit-lead = По этой ссылке любой может изменить и удалить сценарий. Берегите её и открывайте на других своих устройствах.

## Карта

editor-map = Карта. Стрелки двигают перекрестье или выбранное, с Shift — вдесятеро дальше. Пробел выбирает или ставит точку, Enter завершает контур, квадратные скобки поворачивают отряд.
editor-hint = Выберите, что рисовать, или укажите что-нибудь на карте.
editor-hint-eye = Заштриховано то, что скрыто от глаза. Перетащите глаз или рисуйте дальше.
editor-hint-move = Перетащите, чтобы передвинуть. С Shift выбираются и другие отряды.
editor-hint-objective = Тяните флаг, чтобы передвинуть цель, или кружок, чтобы изменить радиус.
editor-hint-march = Тяните вдоль краёв стола туда, где выйдет обходная колонна.
editor-hint-reshape = Тяните контур, угол или точку между углами. Двойной щелчок убирает угол.
editor-hint-draw-area = { $name }: обведите одним движением или ставьте углы по одному.
editor-hint-draw-line = { $name }: проведите одним движением или ставьте точки по одной.
editor-hint-draw-point = { $name }: укажите место на карте.
editor-finish = Готово
editor-put-down = Прекратить рисование
editor-eye = Мёртвые зоны

## Панели

editor-panels = Части сценария
editor-panel-terrain = Местность
editor-panel-armies = Армии
editor-panel-battle = Бой
editor-panel-rules = Правила
editor-panel-test = Проба
editor-group-heights = Высоты
editor-group-growth = Леса и поля
editor-group-works = Постройки, дороги и стены
editor-group-water = Вода и овраги
editor-drawn = На столе
editor-options = Условия
editor-victory = Победные очки
editor-add-objective = Добавить цель
editor-objective = Цель
editor-objective-number = Цель { $number }
editor-file = В файле
editor-file-name = Имя файла
editor-comment = Комментарий, в игре не виден
editor-side-blue = Синие
editor-side-red = Красные
editor-add = Добавить отряд
editor-import = Загрузить список армии
editor-import-for = Список армии: { $army }
editor-strength = Отрядов: { $units } · Фигурок: { $figures }
editor-arrange-all = Расставить всю армию заново
editor-deployment = Расстановка
editor-draw-zone = Нарисовать зону
editor-draw-exit = Нарисовать выход
editor-plan-march = Предложить обходной марш
editor-exit-points = Очков за выведенную фигурку, для обеих сторон
editor-march-units = Кто идёт в обход
editor-words = Для игрока
editor-army-name = Название армии

## Выбранное

editor-details = Выбранное и проверка
editor-selection = Выбрано
editor-several = Выбрано отрядов: { $count }
editor-deselect = Снять выбор
editor-turn-left = Повернуть влево
editor-turn-right = Повернуть вправо
editor-duplicate = Копия
editor-usual-zone = Вернуть обычную зону
editor-arrange = Найти место
editor-arrives-where = Отряд появится там, где стоит. «Найти место» ставит его в тыл своей зоны.
editor-select-command = Выбрать с подчинёнными
editor-east = Восток, см
editor-north = Север, см
editor-corners = Точек: { $count }
editor-corner-add = Добавить точку после точки { $number }
editor-corner-remove = Убрать точку { $number }
editor-map-name = Название на карте
editor-man = Воин { $number }
editor-man-name = Имя
editor-man-add = Добавить особого воина
editor-man-remove = Убрать воина
editor-nobody = Никто
editor-as-usual = Как обычно
editor-as-the-rest = Как у остальных
editor-translate = Указать по-английски и по-русски
editor-in-russian = { $field }, по-русски
editor-required = Здесь не может быть пусто.
editor-range = Нужно число от { $least } до { $most }.
editor-range-whole = Нужно целое число от { $least } до { $most }.

## Ключи файла и их значения

editor-key-title = Название
editor-key-description = Описание
editor-key-width = Ширина, см
editor-key-depth = Глубина, см
editor-key-cycles = Циклов
editor-key-fog = Туман войны
editor-key-weather = Погода
editor-key-artillery = Огонь артиллерии
editor-key-command = Дивизии и бригады действуют по приказам
editor-key-engine_ground = Где можно двигать орудия
editor-key-enemy_lost = За фигурку противника
editor-key-saved = За выведенную фигурку
editor-key-name = Название
editor-key-briefing = Вводная
editor-key-edge = Свой край стола
editor-key-zone = Зона расстановки
editor-key-exit = Выход
editor-key-dummies = Фальшивых фишек всего
editor-key-flank_march = Обходной марш
editor-key-leader = Командир
editor-key-cycle = Цикл
editor-key-points = Очки
editor-key-radius = Радиус, см
editor-key-held = Кто владеет вначале
editor-key-kind = Вид
editor-key-shape = Форма
editor-key-level = Уровень
editor-key-id = Идентификатор
editor-key-type = Род войск
editor-key-facing = Фронт, °
editor-key-start = В начале боя
editor-key-arrives = В цикле
editor-key-figures = Фигурок
medieval-editor-key-figures = Воинов или повозок
editor-key-formation = Строй
editor-key-class = Класс
editor-key-courage = Храбрость
editor-key-calibre = Калибр
editor-key-baptism = Был под огнём
editor-key-general = Кому подчинён
editor-key-rank = Чин
editor-key-rating = Дарование
editor-key-nation = Нация
editor-key-order = Первый приказ
editor-key-ranks = Шеренг
editor-key-spirit = Боевой дух
editor-key-weapon = Оружие
editor-key-sidearm = Запасное оружие
editor-key-shield = Щит
editor-key-pavise = Павеза
editor-key-knight = Рыцарь
editor-key-commander = Полководец
editor-key-men = Воины
editor-artillery-zones = По зонам
editor-artillery-tables = По таблицам, с большими потерями
editor-edge-north = Северный
editor-edge-east = Восточный
editor-edge-south = Южный
editor-edge-west = Западный
editor-baptism-none = Не был
editor-baptism-fire = Ружейным
editor-baptism-artillery = Пушечным
editor-shape-area = Область
editor-shape-line = Линия
editor-start-deployed = На столе
editor-start-hidden = Скрыт
editor-start-arrives = Прибудет позже

## Проверка и проба

editor-check = Проверка
editor-faults =
    { $count ->
        [0] Можно играть
       *[other] Нужно исправить: { $count }
    }
editor-faulty = есть ошибка
editor-mend-first = Сначала исправьте ошибки.
editor-test-lead = Компьютер играет за обе стороны с ваших позиций. Полководец он не великий, так что его итоги — лишь первая прикидка.
editor-test-bot = Играет
editor-test-battles = Сражений
editor-test-run = Проверить баланс
editor-test-stop = Остановить
editor-test-fought = Сыграно: { $battles } из { $of }
editor-test-share = { $count } · вероятно, { $low }–{ $high }
editor-test-draws = Ничьи
editor-test-means = Полосы — это 95-процентные интервалы. В среднем на сражение циклов: { $cycles }; потери сторон в фигурках: { $blue } и { $red }.
editor-test-favoured = Перевес у стороны «{ $army }», и случайностью его не объяснить.
editor-test-even = При таком числе сражений перевеса не видно ни у кого. Чем больше сражений, тем уже полосы.
editor-test-drawn = Большинство сражений кончается вничью. Добавьте циклов или целей, за которые стоит драться.
editor-test-late = Время пробы вышло. Чтобы сыграть больше сражений, скачайте файл и запустите «tinfield simulate».
editor-test-stale = После начала пробы сценарий изменился.
