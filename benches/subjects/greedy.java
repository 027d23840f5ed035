// Goes to the nearest unfinished letter, which is the commonest mistake.
class Solution {
    public int solution(String name) {
        char[] left = name.toCharArray();
        int presses = 0, at = 0, length = left.length;
        while (true) {
            presses += Math.min(left[at] - 'A', 'Z' + 1 - left[at]);
            left[at] = 'A';
            int step = 1;
            while (step < length && left[(at + step) % length] == 'A' && left[(at - step + length) % length] == 'A') step++;
            if (step == length) return presses;
            presses += step;
            at = left[(at + step) % length] != 'A' ? (at + step) % length : (at - step + length) % length;
        }
    }
}
