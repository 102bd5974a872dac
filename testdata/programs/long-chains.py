from collections import namedtuple
class Node:
    def __init__(self, parent):
        self.parent = parent
Step = namedtuple("Step", "before")
for link in Node, Step, (lambda x: (1, x)), (lambda x: [x]), (lambda x: {0: x}), (lambda x: lambda: x):
    chain = None
    for _ in range(50_000):
        chain = link(chain)
    print(type(chain).__name__)
