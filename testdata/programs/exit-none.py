try:
    quit()
except SystemExit:
    print("caught")
exit(None)
