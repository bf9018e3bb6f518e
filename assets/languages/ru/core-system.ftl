system-not-found = нет такого файла или папки
system-permission-denied = нет доступа
system-storage-full = на диске нет места
system-read-only = диск доступен только для чтения
system-quota-exceeded = превышена дисковая квота
system-file-too-large = файл слишком велик
system-is-a-folder = это папка
system-not-a-folder = это не папка

system-line-failed = ошибка сети: { $why }
system-connection-refused = в соединении отказано
system-connection-reset = другая сторона разорвала соединение
system-timed-out = время ожидания истекло
system-host-unreachable = сервер недоступен
system-network-unreachable = сеть недоступна
