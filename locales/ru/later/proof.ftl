## One roll, thrown again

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
review-rolls = Броски
review-roll = Бросок { $number }: { $faces }
