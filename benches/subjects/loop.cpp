#include <cstdio>
int main() {
    vector<string> all;
    for (int score = 0; score <= 10; score++)
        for (auto zone : {"S", "D", "T"})
            for (auto prize : {"", "*", "#"}) all.push_back(to_string(score) + zone + prize);
    long total = 0;
    for (auto &a : all) for (auto &b : all) for (auto &c : all) total += solution(a + b + c);
    printf("%ld\n", total);
}
