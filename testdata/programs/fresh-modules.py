import builtins, collections, math, string
print(math.pi, hasattr(builtins, "read"), string.digits, hasattr(collections.Counter, "top"))
math.pi, builtins.read, string.digits, collections.Counter.top = 3, input, "", None
builtins.len = builtins.open = None
