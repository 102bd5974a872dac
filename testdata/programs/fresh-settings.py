import gc, sys
print(sys.getrecursionlimit(), sys.get_int_max_str_digits(), gc.isenabled(), "lib" in sys.path)
sys.setrecursionlimit(50)
sys.set_int_max_str_digits(0)
gc.disable()
sys.path.append("lib")
