# Что сервер отмечает в журнале кампании, и его письма о ней. Это говорит только сервер.

campaign-note-coordinator = Координатор: { $name }.
campaign-note-deputy = Заместитель: { $name }.
campaign-note-no-deputy = Заместителя нет.
campaign-note-sees-all = { $name } не играет и видит всё.
campaign-note-informed = { $name } знает тайны других сторон и теперь играет.
campaign-note-deadline = Срок изменён.
campaign-note-outage = Срок истёк, пока сервер не работал, и продлён.
campaign-note-pace = Время на ходы и сражения изменено.
campaign-note-extended = У сражения { $battle } новый срок.
campaign-note-online = Сражение { $battle } играется по сети.
campaign-note-on-table = Сражение { $battle } играется на настоящем столе.
campaign-note-left-to-bots = Сражение { $battle } передано ботам.
campaign-note-restored = Кампания восстановлена из резервной копии. У следующего хода новые кости.

post-campaign-turn-subject = ход { $turn }
post-campaign-turn = Ожидаются ваши приказы на ход { $turn }.
post-campaign-turn-by-subject = ход { $turn }
post-campaign-turn-by = Приказы на ход { $turn } нужно отдать до { $deadline }.
post-campaign-deadline-subject = срок близок
post-campaign-deadline = Время на ход { $turn } истекает { $deadline }. После этого будет сыгран ваш сохранённый черновик.
post-campaign-battle-subject = сражение
post-campaign-battle = Вашей стороне предстоит сражение: { $site }.
post-campaign-battle-due-subject = срок сражения близок
post-campaign-battle-due = Сражение вашей стороны нужно закончить до { $deadline }: { $site }.
post-campaign-over-subject = кампания окончена
post-campaign-over = Кампания окончена, и все её тайны открыты.
