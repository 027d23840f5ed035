import java.util.*;

class Solution {
    private final List<List<Integer>> neighbours = new ArrayList<>();
    private int widest = 0;

    public int solution(int n, int[][] roads) {
        for (int town = 0; town <= n; town++) neighbours.add(new ArrayList<>());
        for (int[] road : roads) {
            neighbours.get(road[0]).add(road[1]);
            neighbours.get(road[1]).add(road[0]);
        }
        height(1, 0);
        return widest;
    }

    private int height(int town, int parent) {
        int tallest = 0;
        for (int next : neighbours.get(town)) {
            if (next == parent) continue;
            int branch = height(next, town) + 1;
            widest = Math.max(widest, tallest + branch);
            tallest = Math.max(tallest, branch);
        }
        return tallest;
    }
}
