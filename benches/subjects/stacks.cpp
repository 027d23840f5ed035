// Prints the answer and the seconds for one call, on the game that benches/crane.rs plays.
#include <chrono>
#include <cstdio>
#include <stack>
#include <vector>
using namespace std;

__attribute__((noipa)) int solution(const vector<vector<int>> &board, const vector<int> &moves) {
    vector<stack<int>> columns(board.size());
    for (int row = board.size() - 1; row >= 0; row--)
        for (size_t column = 0; column < board.size(); column++)
            if (board[row][column]) columns[column].push(board[row][column]);
    stack<int> basket;
    int vanished = 0;
    for (int move : moves) {
        auto &column = columns[move - 1];
        if (column.empty()) continue;
        if (!basket.empty() && basket.top() == column.top()) {
            basket.pop();
            vanished += 2;
        } else {
            basket.push(column.top());
        }
        column.pop();
    }
    return vanished;
}

int main() {
    unsigned state = 1;
    auto below = [&](unsigned limit) { return ((state = state * 1664525 + 1013904223) >> 16) % limit; };
    vector<vector<int>> board(30, vector<int>(30));
    vector<int> moves(1000);
    for (auto &row : board) for (int &cell : row) cell = 1 + below(5);
    for (int &move : moves) move = 1 + below(30);
    int answer = 0, calls = 50000;
    auto began = chrono::steady_clock::now();
    for (int i = 0; i < calls; i++) answer = solution(board, moves);
    printf("%d %.9f\n", answer, chrono::duration<double>(chrono::steady_clock::now() - began).count() / calls);
}
