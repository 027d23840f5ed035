-- Wrong on purpose: it rounds a price to its band, where it should cut it down.
SELECT ROUND(PRICE, -4) AS PRICE_GROUP, COUNT(*) AS PRODUCTS
FROM PRODUCT
GROUP BY PRICE_GROUP
ORDER BY PRICE_GROUP
