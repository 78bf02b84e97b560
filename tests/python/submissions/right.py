"""A right answer to the example assignment. The tests make wrong ones from it."""


def start(rows):
    return [[{digit} if digit else set(range(1, 10)) for digit in row] for row in rows]


def peers(row, col):
    top, left = row // 3 * 3, col // 3 * 3
    lines = {(row, other) for other in range(9)} | {(other, col) for other in range(9)}
    box = {(top + down, left + across) for down in range(3) for across in range(3)}
    return (lines | box) - {(row, col)}


def propagate(candidates):
    settled = [(row, col) for row in range(9) for col in range(9) if len(candidates[row][col]) == 1]
    for row, col in settled:
        (digit,) = candidates[row][col]
        for peer_row, peer_col in sorted(peers(row, col)):
            peer = candidates[peer_row][peer_col]
            if digit in peer:
                peer.remove(digit)
                if not peer:
                    return False
                if len(peer) == 1:
                    settled.append((peer_row, peer_col))
    return True


def search(candidates):
    if not propagate(candidates):
        return None
    sizes = [(len(candidates[row][col]), row, col) for row in range(9) for col in range(9)]
    if max(sizes)[0] == 1:
        return candidates
    _, row, col = min(size for size in sizes if size[0] > 1)
    for digit in sorted(candidates[row][col]):
        copy = [[set(cell) for cell in line] for line in candidates]
        copy[row][col] = {digit}
        solved = search(copy)
        if solved:
            return solved
    return None
