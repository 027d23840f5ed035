#include <bits/stdc++.h>
using namespace std;

int solution(string name) {
    int n = name.size(), answer = 0, cursor = 0;
    vector<int> presses;
    for (char c : name) presses.push_back(min(c - 'A', 'Z' - c + 1));
    while (true) {
        answer += presses[cursor];
        presses[cursor] = 0;
        if (accumulate(presses.begin(), presses.end(), 0) == 0) return answer;
        int right = 1, left = 1;
        while (presses[(cursor + right) % n] == 0) right++;
        while (presses[(cursor - left + n) % n] == 0) left++;
        answer += min(right, left);
        cursor = (cursor + (right <= left ? right : n - left)) % n;
    }
}
