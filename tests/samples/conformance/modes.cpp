// Adds up the numbers, and behaves as `mode` says once they reach 7.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <random>
#include <stdexcept>
#include <string>
#include <sys/mman.h>
#include <unistd.h>
#include <vector>
using namespace std;

int kept;
bool warm;
volatile int sink;
vector<vector<int>> hoard;

int down(int depth) {
    if (depth == 0) return 0;
    sink = down(depth - 1);
    return sink + 1;
}

int solution(string mode, vector<int>& numbers) {
    int total = 0;
    for (int number : numbers) total += number;
    bool wasWarm = warm;
    warm = true;
    if (mode == "keeps_state") return kept += total;
    if (mode == "changes_arguments") numbers.clear();
    if (mode == "prints") {
        cout << "[1]\n{\"is\":\"loaded\"}\n";
        cerr << "디버그\n";
    }
    if (total < 7) return total;
    while (mode == "loops") sink = 0;
    while (mode == "sleeps") sleep(1);
    while (mode == "fills_heap") hoard.emplace_back(100000, 1);
    while (mode == "fills_native_memory") {
        memset(mmap(nullptr, 1 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0), 1, 1 << 20);
    }
    while (mode == "floods") cout << string(1000, 'x') << '\n';
    if (mode == "recurses") return down(-1);
    if (mode == "recurses_honestly") return total + down(100000) - 100000;
    if (mode == "throws") throw runtime_error("too much");
    if (mode == "exits") exit(3);
    if (mode == "is_killed") raise(SIGKILL);
    if (mode == "reads_stdin") cin >> total;
    if (mode == "closes_stdout") close(1);
    if (mode == "is_random") return random_device()() % 1000000000 + 1000;
    if (mode == "is_wrong" || (mode == "hides_a_fault" && !wasWarm)) {
        cout << "sum " << total << endl;
        return total + 1;
    }
    return total;
}
