import decimal, random
print(decimal.Decimal(1) / 7, random.random() == random.Random(5).random())
decimal.getcontext().prec = 3
random.seed(5)
