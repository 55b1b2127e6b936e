### Страница, с которой начинают кампанию.

founding-lead = Выберите кампанию. До её начала можно загрузить армии игроков и задать домашние правила клуба.
founding-size =
    { $league ->
        [true] Туров
       *[false] Ходов
    }: { $turns } · игроков: { $seats }
founding-choose = Выбрать
founding-file = Свой файл
founding-file-lead = Кампания — это файл TOML с картой и армиями. Чтобы написать свою, выберите одну из готовых и скачайте её файл.
founding-file-go = Открыть файл
founding-league = Своя лига
founding-league-lead = Без карты: каждый играет с каждым по выбранным вами сценариям.
founding-league-go = Составить лигу
founding-start = Создать кампанию
founding-start-league = Создать лигу
founding-download = Скачать файл
founding-other = Выбрать другую
founding-discard = Отказаться от изменений
founding-next = Затем вы рассадите игроков и назначите сроки. Игра не начнётся, пока вы не откроете первый ход.

## Армии и домашние правила

founding-seat =
    { $players ->
        [1] { $faction }
       *[other] { $faction }, игрок { $player }
    }
founding-player = Игрок { $player }
founding-army = отрядов: { $units }, фигурок: { $figures }
founding-import = Загрузить список армии
founding-import-lead = Список заменит отряды этого игрока. Ложные силы останутся.
founding-at = Армия начинает
founding-at-same = там же, где прежняя
founding-enlisted = Список принят. Заменено отрядов: { $replaced }.
founding-orders-left-out = Начальные приказы из него не взяты: в каждом сражении они свои.
founding-unled = Эти отряды подчинялись генералу прежней армии и остались без него: { $units }.
founding-rules-none = Их нет: все сражения идут по обычным правилам.
founding-rules-edit = Изменить правила
founding-rules-close = Закрыть форму
founding-rules-faulty = В таком виде эти правила принять нельзя.

## Лига

founding-title = Название лиги
founding-entrants = Участники
founding-entrants-hint = По одному в строке. Каждый — это место, которое вы потом отдадите участнику клуба или боту.
founding-scenarios = Сценарии
founding-scenarios-hint = Туры играются по ним по очереди, в том порядке, в каком вы их отметите.
founding-double = Играть в два круга, по разу за каждую сторону
founding-fault-entrants = В лиге от 2 до { $entrants } участников, по одному в строке.
founding-fault-twice = Участник «{ $name }» вписан дважды.
founding-fault-scenarios = Отметьте от 1 до { $scenarios } сценариев.
