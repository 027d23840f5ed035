class Loop {
    public static void main(String[] args) {
        java.util.List<String> all = new java.util.ArrayList<>();
        for (int score = 0; score <= 10; score++)
            for (String zone : new String[] {"S", "D", "T"})
                for (String prize : new String[] {"", "*", "#"}) all.add(score + zone + prize);
        long total = 0;
        for (String a : all) for (String b : all) for (String c : all) total += new Solution().solution(a + b + c);
        System.out.println(total);
    }
}
