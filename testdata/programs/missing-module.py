import pwd
print(pwd.__name__)
