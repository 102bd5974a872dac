import os
print("kept", flush=True)
try:
    print("lost")
    os._exit(0)
finally:
    print("never", flush=True)
