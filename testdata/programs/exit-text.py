print(input())
raise SystemExit("no route")
