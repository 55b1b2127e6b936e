## Checking a record

soundness-sound = Запись верна
soundness-unfought = Запись цела, но сражение не разыграно заново
soundness-incomplete = Запись неполна
soundness-unsound = Запись неверна
check-chain = Цепочка
check-signatures = Подписи
check-commitments = Обязательства
check-dice = Кости
check-resolution = Повторный розыгрыш
check-chain-passed = Пройдено. Звеньев на своих местах и без изменений: { $count }.
check-signatures-passed = Пройдено. Звеньев, подписанных ключом записи: { $count }.
check-commitments-passed = Пройдено. Обещаний, которые сервер дал до приказов и сдержал: { $count }.
check-dice-passed = Пройдено. Костей брошено заново с теми же гранями: { $count }.
check-resolution-passed = Пройдено. Шагов разыграно заново по приказам с теми же итогами: { $count }.
check-failed = Не пройдено.
check-go = Перейти к этому звену
check-key = Отпечаток ключа:
check-key-advice = Сравните его с отпечатком сервера: подписать запись своим ключом может кто угодно.
unchecked-stopped = Не проверено начиная со звена { $entry }: дальше запись не прочесть.
unchecked-other-engine = Не проверено. Сражение шло по редакции правил { $engine }, а на этом сервере редакция { $ours }.
unchecked-side-view = Не проверено. Это взгляд одной стороны на ещё не оконченное сражение.

flaw = Звено { $entry } (строка { $line }) { $flaw }.
flaw-incomplete = отсутствует или оборвано
flaw-unreadable = не читается: { $detail }
flaw-format = записано в формате { $detail }, которого эта версия не читает
flaw-out-of-place = отсутствует: на его месте стоит звено { $found }
flaw-link = не сходится со своим хешем в цепочке: его изменили или переформатировали после записи
flaw-signature = не подписано ключом из заголовка
flaw-scenario = содержит сценарий, который нельзя сыграть: { $detail }
flaw-expected = не того рода, какой должен идти следующим
flaw-after-the-end = стоит после конца сражения
flaw-unknown-unit = меняет отряд, которого нет в сражении
flaw-shares = раскрывает не те числа, которые обещал сервер
flaw-dice = содержит кости, которых не даёт ключ: в броске { $address } стоит { $shown }, а не { $thrown }
flaw-illegal-orders = содержит приказы { $detail ->
    [blue] синих
   *[red] красных
}, которых не допускают правила
flaw-refought = расходится с тем, что дают правила при этих приказах и костях

## Receipts

receipts = Расписки
receipts-how = Сервер даёт подписанную расписку за ваши приказы и за каждый итог, а этот браузер их хранит. Сейчас их { $count }. Если запись когда-нибудь перепишут, расписки это покажут.
receipts-save = Скачать расписки
receipts-of = { $side ->
    [blue] Расписки синих
   *[red] Расписки красных
}
agreement-agree = Они сходятся с записью. Проверено расписок: { $count }.
agreement-contradict = Они противоречат записи, хотя подписаны тем же ключом. Владелец ключа рассказал две разные истории.
agreement-other-key = Они подписаны не тем ключом, что запись, и один из двух ключей не принадлежит серверу. Отпечаток их ключа:
agreement-other-battle = Они относятся к другому сражению.
agreement-forged = Не все они таковы, какими их подписал сервер.
agreement-replaced = В записи исполнены приказы, на которые нет расписки. Спросите игрока, не заходил ли он из другого браузера.
agreement-incomplete = Они идут дальше, чем удаётся прочесть запись.
finding = Звено { $entry }, { $kind ->
    [orders] за приказы
   *[result] за итог
}: { $bearing }.
findings-more = И ещё { $count }.
bearing-replaced = в записи сыграны более поздние приказы, на которые здесь нет расписки. Либо игрок отдал их из другого браузера, либо их выдумал сервер
bearing-other-orders = в записи не те приказы или не то случайное число, за которые расписался сервер
bearing-other-link = в записи не тот хеш, за который расписался сервер, а значит, её переписали
bearing-other-view = сервер показал этой стороне не то, что стоит в записи
bearing-after-the-end = по записи сражение кончилось раньше
bearing-unreached = запись оборвана или повреждена раньше
bearing-forged = сервер не подписывал эту расписку, и она ничего не доказывает

seal-breached = Расписки не сходятся
seal-fault-key = Сервер подписывает уже не тем ключом, с которым вы сели за стол.
seal-fault-unsigned = В цикле { $cycle } сервер дал расписку, которая не подходит к тому, что он прислал.
seal-fault-altered = В цикле { $cycle } сервер расписался не за те приказы, которые отправил этот браузер.
seal-fault-rewritten = Сервер подписал два разных рассказа о цикле { $cycle }. Этот браузер хранит оба.
seal-advice-receipts = Скачайте расписки и сообщите противнику и владельцу сервера.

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

## One roll

proof-faces = Кости
proof-read = считается как { $values }
proof-modifiers = Условия
proof-total = Итого
proof-enough = этого хватает
proof-short = этого мало
proof-rule = Правило
proof-address = Адрес
proof-open-key = Открытый ключ
proof-sealed-key = Запечатанный ключ
proof-waiting = Он раскроется в конце сражения, и тогда этот бросок будет проверен.
proof-again = Повторный бросок
proof-same = Совпадает
proof-differs = Не совпадает
proof-making = Из чего получен ключ
proof-battle = Сражение
proof-opening = Розыгрыш
proof-share = Число сервера
proof-nonce = { $side ->
    [blue] Число синих
   *[red] Число красных
}
