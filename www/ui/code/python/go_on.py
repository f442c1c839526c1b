def count_and_go_on():
    count("solutions")
    print_board()
    return False  # as a dead end
