system-not-found = 파일이나 폴더가 없어요
system-permission-denied = 권한이 없어요
system-storage-full = 장치에 남은 공간이 없어요
system-read-only = 읽기 전용 파일 시스템이에요
system-quota-exceeded = 디스크 할당량을 넘었어요
system-file-too-large = 파일이 너무 커요
system-is-a-folder = 파일이 아니라 폴더예요
system-not-a-folder = 폴더가 아니에요

system-line-failed = 입출력 오류: { $why }
system-connection-refused = 연결이 거부됐어요
system-connection-reset = 상대편에서 연결을 끊었어요
system-timed-out = 연결 시간이 초과됐어요
system-host-unreachable = 호스트로 가는 경로가 없어요
system-network-unreachable = 네트워크에 연결할 수 없어요
