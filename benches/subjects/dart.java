import java.util.regex.Matcher;
import java.util.regex.Pattern;

class Solution {
    public int solution(String dartResult) {
        Matcher found = Pattern.compile("(\\d+)([SDT])([*#]?)").matcher(dartResult);
        int[] points = new int[3];
        for (int i = 0; found.find(); i++) {
            points[i] = (int) Math.pow(Integer.parseInt(found.group(1)), " SDT".indexOf(found.group(2)));
            if (found.group(3).equals("#")) points[i] = -points[i];
            if (found.group(3).equals("*")) {
                points[i] *= 2;
                if (i > 0) points[i - 1] *= 2;
            }
        }
        return points[0] + points[1] + points[2];
    }
}
