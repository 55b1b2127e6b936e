## Receipts, and the seal

check-key = The key's fingerprint:
receipts = Receipts
receipts-how = The server signs a receipt for your orders and for each result, and this browser keeps them: { $count } so far. If the record is ever rewritten, they will show it.
receipts-save = Download the receipts

seal-fault-lot = In cycle { $cycle } the umpire’s lot was not what the promised number gives.
seal-elsewhere = Orders replaced elsewhere
seal-elsewhere-how = In cycle { $cycle } the orders that were committed here were not the ones played. They were replaced from another device, or became a draft again. If you did not expect that, tell the host.
seal-breached = The receipts do not check
seal-fault-key = The server now signs with another key than it did when you sat down.
seal-fault-unsigned = In cycle { $cycle } the server gave a receipt that does not hold for what it sent.
seal-fault-altered = In cycle { $cycle } the server signed for other orders than this browser sent.
seal-fault-rewritten = The server has signed two different accounts of cycle { $cycle }. This browser keeps both.
seal-restored = The server says that it was restored from a backup. If that lost cycles which you had played, it would raise this alarm just as cheating would. You can play on.
seal-advice-receipts = Download the receipts, and tell your opponent and the host.
