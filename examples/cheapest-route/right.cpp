#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<vector<int>> tolls) {
    for (size_t row = 0; row < tolls.size(); row++) {
        for (size_t column = 0; column < tolls[row].size(); column++) {
            if (row > 0 && column > 0) {
                tolls[row][column] += min(tolls[row - 1][column], tolls[row][column - 1]);
            } else if (row > 0) {
                tolls[row][column] += tolls[row - 1][column];
            } else if (column > 0) {
                tolls[row][column] += tolls[row][column - 1];
            }
        }
    }
    return tolls.back().back();
}
