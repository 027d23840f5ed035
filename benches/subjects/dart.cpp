#include <string>
#include <vector>
using namespace std;

int solution(string dartResult) {
    vector<int> points;
    string digits;
    for (char c : dartResult) {
        if (isdigit(c)) {
            digits += c;
        } else if (c == '*') {
            points.back() *= 2;
            if (points.size() > 1) points[points.size() - 2] *= 2;
        } else if (c == '#') {
            points.back() *= -1;
        } else {
            int score = stoi(digits);
            points.push_back(c == 'S' ? score : c == 'D' ? score * score : score * score * score);
            digits.clear();
        }
    }
    return points[0] + points[1] + points[2];
}
