system-not-found = no existe el archivo o la carpeta
system-permission-denied = permiso denegado
system-storage-full = no queda espacio en el disco
system-read-only = el disco es de solo lectura
system-quota-exceeded = se superó la cuota de disco
system-file-too-large = el archivo es demasiado grande
system-is-a-folder = es una carpeta
system-not-a-folder = no es una carpeta

system-line-failed = error de red: { $why }
system-connection-refused = conexión rechazada
system-connection-reset = el otro extremo cortó la conexión
system-timed-out = se agotó el tiempo de espera
system-host-unreachable = no se puede llegar al servidor
system-network-unreachable = la red no está disponible
