import resource
soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
resource.setrlimit(resource.RLIMIT_STACK, (hard, hard))
print(resource.getrlimit(resource.RLIMIT_STACK) == (hard, hard))
