int add(int left, int right) {
    return left + right;
}
#include <cstdio>
int solution(int n) {
    int total = 0;
    int grid[2][2] = {};
    for (int i = 1; i <= n; i++)
        total = add(total, i);
    grid[1][0] = 7;
    printf("합 %d\n", total);
    if (n % 10 == 7)
        total += grid[n][0];
    return total;
}
