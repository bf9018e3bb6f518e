system-not-found = fichier ou dossier introuvable
system-permission-denied = permission refusée
system-storage-full = il n'y a plus de place sur le disque
system-read-only = le disque est en lecture seule
system-quota-exceeded = le quota de disque est dépassé
system-file-too-large = le fichier est trop gros
system-is-a-folder = c'est un dossier
system-not-a-folder = ce n'est pas un dossier

system-line-failed = erreur réseau : { $why }
system-connection-refused = connexion refusée
system-connection-reset = connexion coupée à l'autre bout
system-timed-out = le délai d'attente est dépassé
system-host-unreachable = le serveur est injoignable
system-network-unreachable = le réseau est inaccessible
